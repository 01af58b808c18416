<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-seula-database">
    <comment>Seula campaigns</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="seula"/>
    <magic priority="70">
      <match type="string" offset="0" value="SQLite format 3"><match type="string" offset="68" value="Seul"/></match>
    </magic>
  </mime-type>
  <mime-type type="application/x-onnx">
    <comment>ONNX model</comment>
    <glob pattern="*.onnx"/>
  </mime-type>
  <mime-type type="application/x-safetensors">
    <comment>Safetensors weights</comment>
    <glob pattern="*.safetensors"/>
  </mime-type>
  <mime-type type="application/x-pytorch-export">
    <comment>Exported PyTorch program</comment>
    <glob pattern="*.pt2"/>
  </mime-type>
</mime-info>
