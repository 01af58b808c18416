<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Text</name>
    <message>
        <source>Interrupted. What was done is stored; &quot;seula resume %1&quot; goes on.</source>
        <translation>已中断。已完成的部分已保存，可用“seula resume %1”继续。</translation>
    </message>
    <message>
        <source>--fault-set and --sample are for the figures of a trial: %1.</source>
        <translation>--fault-set 和 --sample 仅适用于单次试验的图：%1。</translation>
    </message>
    <message>
        <source>Campaign %1 has no figure &quot;%2&quot;.%3</source>
        <translation>实验 %1 没有图“%2”。%3</translation>
    </message>
    <message>
        <source>Nothing can be laid over the figure &quot;%1&quot;.</source>
        <translation>图“%1”不支持叠加。</translation>
    </message>
    <message>
        <source>--false-alarms and --threshold are for the export of a supervisor as onnx.</source>
        <translation>--false-alarms 和 --threshold 仅适用于将监督器导出为 onnx。</translation>
    </message>
    <message>
        <source>--scheme is for the export of masks, of a tuned network, or of a hardened program.</source>
        <translation>--scheme 仅适用于导出掩码、调优后的网络或加固后的程序。</translation>
    </message>
    <message>
        <source>Say with -o where to save the %1 file.</source>
        <translation>请用 -o 指定 %1 文件的保存位置。</translation>
    </message>
    <message>
        <source>The output could not be written.</source>
        <translation>无法写入输出。</translation>
    </message>
    <message>
        <source>seula: The window needs a display. The commands do not; see seula --help.</source>
        <translation>seula：打开窗口需要图形显示环境，各命令则不需要；参见 seula --help。</translation>
    </message>
    <message>
        <source>Seula shows how a neural network fails when bits flip. Without a command it opens its window.</source>
        <translation>Seula 展示神经网络在发生位翻转时如何失效。不带命令运行时将打开窗口。</translation>
    </message>
    <message>
        <source>A model, data, a campaign file or a database to open in the window</source>
        <translation>要在窗口中打开的模型、数据、实验文件或数据库</translation>
    </message>
    <message>
        <source>The database of campaigns; without it, your own</source>
        <translation>实验数据库；未指定时使用您自己的数据库</translation>
    </message>
    <message>
        <source>Print one JSON document</source>
        <translation>输出单个 JSON 文档</translation>
    </message>
    <message>
        <source>Default: the one chosen in the window, or the system&apos;s</source>
        <translation>默认：窗口中所选的语言，或系统语言</translation>
    </message>
    <message>
        <source>Layers, parameters, bits and hash of a model</source>
        <translation>显示模型的层、参数、位数和哈希值</translation>
    </message>
    <message>
        <source>ONNX, TorchScript, .pt2, .safetensors or .pth</source>
        <translation>ONNX、TorchScript、.pt2、.safetensors 或 .pth</translation>
    </message>
    <message>
        <source>Run a campaign file</source>
        <translation>运行实验文件</translation>
    </message>
    <message>
        <source>Run only part I of N, counted from 0</source>
        <translation>仅运行 N 个分片中的第 I 个，从 0 计起</translation>
    </message>
    <message>
        <source>Write I/N, with I from 0 to N - 1 and N at most %1.</source>
        <translation>请写成 I/N，其中 I 为 0 至 N - 1，N 不超过 %1。</translation>
    </message>
    <message>
        <source>Go on with a campaign that did not finish</source>
        <translation>继续未完成的实验</translation>
    </message>
    <message>
        <source>List the stored campaigns</source>
        <translation>列出已保存的实验</translation>
    </message>
    <message>
        <source>A campaign&apos;s finding, summary and inputs</source>
        <translation>显示实验的结论、摘要和输入</translation>
    </message>
    <message>
        <source>Print a table as CSV, or save it or another file</source>
        <translation>以 CSV 格式输出表格，或保存表格及其他文件</translation>
    </message>
    <message>
        <source>A table or a file that &quot;show&quot; lists</source>
        <translation>“show”列出的表格或文件</translation>
    </message>
    <message>
        <source>Whose masks, tuned network or hardened program. Default: the leading one&apos;s</source>
        <translation>导出哪个方案的掩码、调优后的网络或加固后的程序。默认：首选方案</translation>
    </message>
    <message>
        <source>For a supervisor: the share of fault-free inputs that may raise an alarm</source>
        <translation>用于监督器：允许触发报警的无故障输入比例</translation>
    </message>
    <message>
        <source>For a supervisor: the log-odds above which it raises an alarm</source>
        <translation>用于监督器：对数几率超过此值时报警</translation>
    </message>
    <message>
        <source>Train a forest on the instructions that campaigns have measured</source>
        <translation>用实验已测量的指令训练随机森林</translation>
    </message>
    <message>
        <source>Their numbers</source>
        <translation>这些实验的编号</translation>
    </message>
    <message>
        <source>The .json file for study.forest</source>
        <translation>供 study.forest 使用的 .json 文件</translation>
    </message>
    <message>
        <source>One that &quot;show&quot; lists</source>
        <translation>“show”列出的图之一</translation>
    </message>
    <message>
        <source>Other campaigns to lay over it, such as 2,3</source>
        <translation>要叠加的其他实验，例如 2,3</translation>
    </message>
    <message>
        <source>For a trial&apos;s figures. Default: the first that fails</source>
        <translation>用于单次试验的图。默认：第一个导致失效的故障集</translation>
    </message>
    <message>
        <source>For a trial&apos;s figures, counted from 0</source>
        <translation>用于单次试验的图，从 0 计起</translation>
    </message>
    <message>
        <source>Also --db FILE and --json; see seula --help.</source>
        <translation>还可使用 --db FILE 和 --json；参见 seula --help。</translation>
    </message>
    <message>
        <source>Find a campaign&apos;s moved inputs again, by their hashes</source>
        <translation>按哈希值重新找到实验已移动的输入</translation>
    </message>
    <message>
        <source>The files, or folders that hold them</source>
        <translation>这些文件，或包含它们的文件夹</translation>
    </message>
    <message>
        <source>Where to save it; a table in a .tex file is LaTeX</source>
        <translation>保存位置；表格保存为 .tex 文件时采用 LaTeX 格式</translation>
    </message>
    <message>
        <source>A .toml file</source>
        <translation>.toml 文件</translation>
    </message>
    <message>
        <source>The reference engine runs the whole network for every trial</source>
        <translation>参考引擎（reference）在每次试验中都运行整个网络</translation>
    </message>
    <message>
        <source>Save a figure, in the style that is stored with the campaign</source>
        <translation>按随实验保存的样式保存一幅图</translation>
    </message>
    <message>
        <source>A picture (.svg, .pdf, .png), its data (.csv, .tex) or its caption (.txt)</source>
        <translation>图片 (.svg, .pdf, .png)、其数据 (.csv, .tex) 或其图注 (.txt)</translation>
    </message>
    <message>
        <source>Start from the default style, not the stored one</source>
        <translation>以默认样式为基础，而非已保存的样式</translation>
    </message>
    <message>
        <source>In mm. Default: 200</source>
        <translation>单位为 mm。默认：200</translation>
    </message>
    <message>
        <source>In mm. Default: what it needs</source>
        <translation>单位为 mm。默认：按需确定</translation>
    </message>
    <message>
        <source>An installed family</source>
        <translation>已安装的字体族</translation>
    </message>
    <message>
        <source>In points. Default: 9</source>
        <translation>单位为磅。默认：9</translation>
    </message>
    <message>
        <source>Default: colour</source>
        <translation>默认：彩色</translation>
    </message>
    <message>
        <source>Default: with titles</source>
        <translation>默认：带标题</translation>
    </message>
    <message>
        <source>Of a PNG. Default: 300</source>
        <translation>PNG 的分辨率。默认：300</translation>
    </message>
    <message>
        <source>Of the panels. Default: 1</source>
        <translation>子图的列数。默认：1</translation>
    </message>
    <message>
        <source>Default: shared</source>
        <translation>默认：共用刻度</translation>
    </message>
    <message>
        <source>Store this style with the campaign</source>
        <translation>将此样式随实验保存</translation>
    </message>
    <message>
        <source>Write a campaign and a figure, as in 2:heatmap.</source>
        <translation>请写明实验和图，如 2:heatmap。</translation>
    </message>
    <message>
        <source>Another figure beside it, such as 2:heatmap; may be repeated</source>
        <translation>并排的另一幅图，如 2:heatmap；可多次指定</translation>
    </message>
    <message>
        <source>Write one document on some campaigns</source>
        <translation>为若干实验生成一份文档</translation>
    </message>
    <message>
        <source>A .pdf or .html file</source>
        <translation>.pdf 或 .html 文件</translation>
    </message>
    <message>
        <source>Check this installation against known answers</source>
        <translation>用已知答案检验当前安装</translation>
    </message>
    <message>
        <source>Join the shards of a campaign into one</source>
        <translation>将实验的各分片合并为一个实验</translation>
    </message>
    <message>
        <source>The shards&apos; databases</source>
        <translation>各分片的数据库</translation>
    </message>
    <message>
        <source>Run a campaign on Slurm, in shards that are then merged</source>
        <translation>在 Slurm 上分片运行实验，然后合并</translation>
    </message>
    <message>
        <source>For each shard. Default: 1</source>
        <translation>每个分片的线程数。默认：1</translation>
    </message>
    <message>
        <source>MiB for each shard&apos;s fault-free activations. Default: 1024</source>
        <translation>每个分片用于无故障激活值的内存（MiB）。默认：1024</translation>
    </message>
    <message>
        <source>How many jobs</source>
        <translation>作业数</translation>
    </message>
    <message>
        <source>An option for sbatch, as in --sbatch=--time=2:00:00; may be repeated</source>
        <translation>传给 sbatch 的选项，例如 --sbatch=--time=2:00:00；可重复指定</translation>
    </message>
    <message>
        <source>The campaign&apos;s number</source>
        <translation>实验编号</translation>
    </message>
    <message>
        <source>Default: all</source>
        <translation>默认：全部</translation>
    </message>
    <message>
        <source>Default: cpu</source>
        <translation>默认：cpu</translation>
    </message>
    <message>
        <source>MiB for fault-free activations. Default: 96 a core, at least 1024</source>
        <translation>用于无故障激活值的内存（MiB）。默认：每核 96，至少 1024</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file.%2</source>
        <translation>“%1”既不是命令，也不是文件。%2</translation>
    </message>
    <message>
        <source>Campaign %1: %2%, about %3 left</source>
        <translation>实验 %1：%2%，剩余约 %3</translation>
    </message>
    <message>
        <source>Campaign %1: %2%</source>
        <translation>实验 %1：%2%</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1（%2 至 %3）</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>classes</source>
        <translation>类别数</translation>
    </message>
    <message>
        <source>parameters</source>
        <translation>参数量</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>位数</translation>
    </message>
    <message>
        <source>bits of weights</source>
        <translation>权重位数</translation>
    </message>
    <message>
        <source>Campaign %1, &quot;%2&quot; (%3): %4 after %5</source>
        <translation>实验 %1“%2”（%3）：%4，用时 %5</translation>
    </message>
    <message>
        <source>seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>%1, %2 engine</source>
        <translation>%1，%2 引擎</translation>
    </message>
    <message>
        <source>tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>figures</source>
        <translation>图</translation>
    </message>
    <message>
        <source>files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>figures of a trial</source>
        <translation>单次试验的图</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Slurm has the shards as job %1, and their merge as job %2.
Scripts, logs and shards are in %3</source>
        <translation>已提交至 Slurm：分片为作业 %1，合并为作业 %2。
脚本、日志和分片位于 %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Drag to move the threshold</source>
        <translation>拖动以调整阈值</translation>
    </message>
    <message>
        <source>
Band: %1 to %2</source>
        <translation>
区间带：%1 至 %2</translation>
    </message>
    <message>
        <source>No failure seen</source>
        <translation>未观察到失效</translation>
    </message>
    <message>
        <source>Not sampled</source>
        <translation>未抽样</translation>
    </message>
    <message>
        <source>No samples</source>
        <translation>无样本</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>No failure seen (below %1)
%2</source>
        <translation>未观察到失效（低于 %1）
%2</translation>
    </message>
    <message>
        <source>%1: %2
Interval: %3
%4</source>
        <translation>%1：%2
置信区间：%3
%4</translation>
    </message>
    <message>
        <source>Non-finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Benign</source>
        <translation>良性</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>被屏蔽</translation>
    </message>
    <message>
        <source>Fault set %1: %2</source>
        <translation>故障集 %1：%2</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>后果</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Faults</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Campaign %1</source>
        <translation>实验 %1</translation>
    </message>
    <message>
        <source>Seula %1, %2 engine, seed %3</source>
        <translation>Seula %1，%2 引擎，种子 %3</translation>
    </message>
    <message>
        <source>Choose a file (Alt+Down)</source>
        <translation>选择文件（Alt+Down）</translation>
    </message>
    <message>
        <source>Weights (*.safetensors)</source>
        <translation>权重 (*.safetensors)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>How the campaign is listed.</source>
        <translation>实验在列表中显示的名称。</translation>
    </message>
    <message>
        <source>From the model</source>
        <translation>取自模型</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>The same seed gives the same results.</source>
        <translation>种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>ONNX, TorchScript, a .pt2 of torch.export, or the weights of a known network.</source>
        <translation>ONNX、TorchScript、torch.export 生成的 .pt2，或已知网络的权重。</translation>
    </message>
    <message>
        <source>ONNX or PyTorch</source>
        <translation>ONNX 或 PyTorch</translation>
    </message>
    <message>
        <source>Input shape</source>
        <translation>输入形状</translation>
    </message>
    <message>
        <source>Of one sample, such as 3, 224, 224, for a file that does not fix it.</source>
        <translation>单个样本的形状，例如 3, 224, 224；用于未固定形状的文件。</translation>
    </message>
    <message>
        <source>From file or data</source>
        <translation>取自文件或数据</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>A folder of images (drop it on the window), .npy, .npz, a CSV table, IDX images or a CIFAR batch.</source>
        <translation>图像文件夹（拖放到窗口中）、.npy、.npz、CSV 表格、IDX 图像或 CIFAR 批文件。</translation>
    </message>
    <message>
        <source>Folder or file</source>
        <translation>文件夹或文件</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>The usual mean and std of a data set. ImageNet also keeps the central 87.5% of image files. Automatic is what the model knows.</source>
        <translation>数据集常用的均值和标准差。ImageNet 还会只保留图像文件中央的 87.5%。“自动”采用模型自带的设置。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>A CSV, .npy or IDX file.</source>
        <translation>CSV、.npy 或 IDX 文件。</translation>
    </message>
    <message>
        <source>With the data</source>
        <translation>随数据提供</translation>
    </message>
    <message>
        <source>Label column</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>Its name in the header of a CSV file.</source>
        <translation>该列在 CSV 文件表头中的名称。</translation>
    </message>
    <message>
        <source>label or class</source>
        <translation>label 或 class</translation>
    </message>
    <message>
        <source>Resize to</source>
        <translation>缩放至</translation>
    </message>
    <message>
        <source>The shorter side of each image, in pixels.</source>
        <translation>每张图像短边的长度，以像素计。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Crop to</source>
        <translation>裁剪至</translation>
    </message>
    <message>
        <source>The side of the square that is cut from the centre.</source>
        <translation>从中央裁出的正方形的边长。</translation>
    </message>
    <message>
        <source>The model&apos;s input</source>
        <translation>同模型输入</translation>
    </message>
    <message>
        <source>Resize by</source>
        <translation>缩放方法</translation>
    </message>
    <message>
        <source>Automatic is bilinear, or as the model was trained.</source>
        <translation>“自动”为双线性，或与模型训练时一致。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>Use only this many, from the start of the file.</source>
        <translation>只使用文件开头的这么多个样本。</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Subtracted after bytes are scaled to 0..1: one number, or one a channel, such as 0.49, 0.48, 0.45.</source>
        <translation>字节值缩放到 0..1 后减去此值：一个数，或每个通道一个数，例如 0.49, 0.48, 0.45。</translation>
    </message>
    <message>
        <source>The preset&apos;s</source>
        <translation>同预设</translation>
    </message>
    <message>
        <source>Std</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>The standard deviation to divide by: one number, or one a channel.</source>
        <translation>用作除数的标准差：一个数，或每个通道一个数。</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Names with semicolons between them, or a file with one name a line.</source>
        <translation>以英文分号分隔的名称，或每行一个名称的文件。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>How the targets are stored. Type any qM.N for fixed point.</source>
        <translation>目标的存储格式。定点数可输入任意 qM.N。</translation>
    </message>
    <message>
        <source>As stored</source>
        <translation>保持原格式</translation>
    </message>
    <message>
        <source>Targets</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>What faults hit, and that the format applies to.</source>
        <translation>故障所作用的对象，格式也应用于这些对象。</translation>
    </message>
    <message>
        <source>Fault list</source>
        <translation>故障列表</translation>
    </message>
    <message>
        <source>A CSV file with the columns layer, index and bit.</source>
        <translation>含有 layer、index 和 bit 列的 CSV 文件。</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Only these: names, their beginnings up to a dot, or patterns such as *.conv1.</source>
        <translation>仅限这些层：名称、名称中到某个点号为止的前缀，或 *.conv1 之类的模式。</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>位</translation>
    </message>
    <message>
        <source>Only these bit positions, such as 30, 31. 0 is the least significant.</source>
        <translation>仅限这些位，例如 30, 31。0 为最低有效位。</translation>
    </message>
    <message>
        <source>Fault model</source>
        <translation>故障模型</translation>
    </message>
    <message>
        <source>What one event does to memory.</source>
        <translation>单个事件对内存的影响。</translation>
    </message>
    <message>
        <source>Bits an event</source>
        <translation>每事件位数</translation>
    </message>
    <message>
        <source>How many adjacent cells a multi-bit upset or a burst flips.</source>
        <translation>一次多位翻转事件或突发错误所翻转的相邻存储单元数。</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>The deviation of Gaussian noise, in root mean squares of the tensor that it hits.</source>
        <translation>高斯噪声的标准差，以所作用张量的均方根为单位。</translation>
    </message>
    <message>
        <source>Bits a word</source>
        <translation>每字位数</translation>
    </message>
    <message>
        <source>The width of a memory word, which holds as many whole values as fit.</source>
        <translation>存储字的位宽；每个字存放尽可能多的完整数值。</translation>
    </message>
    <message>
        <source>Words an entry</source>
        <translation>每存储项字数</translation>
    </message>
    <message>
        <source>Each tensor starts at a new entry.</source>
        <translation>每个张量都从新的存储项开始。</translation>
    </message>
    <message>
        <source>Interleaving</source>
        <translation>交织</translation>
    </message>
    <message>
        <source>How many neighbouring words share a row bit by bit. 1 is none.</source>
        <translation>逐位交织在同一行中的相邻字数。1 表示不交织。</translation>
    </message>
    <message>
        <source>A whole entry</source>
        <translation>整个存储项</translation>
    </message>
    <message>
        <source>Entry spread</source>
        <translation>存储项离散度</translation>
    </message>
    <message>
        <source>The deviation of the factor on each entry&apos;s error rate. 0 makes the rate uniform.</source>
        <translation>各存储项误码率系数的标准差。0 表示误码率均匀。</translation>
    </message>
    <message>
        <source>Error rates</source>
        <translation>误码率</translation>
    </message>
    <message>
        <source>Bit error rates from 0 to 1, such as 1e-6, 1e-5. Protection is planned for the highest.</source>
        <translation>0 至 1 之间的误码率，例如 1e-6, 1e-5。保护按其中的最高值规划。</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>抽取次数</translation>
    </message>
    <message>
        <source>Random fault sets for each rate or scheme. In a sweep, each runs on all samples.</source>
        <translation>每个误码率或方案的随机故障集数。在扫描中，每个故障集都在全部样本上运行。</translation>
    </message>
    <message>
        <source>Layer draws</source>
        <translation>逐层抽取次数</translation>
    </message>
    <message>
        <source>Draws for each rate with faults in one layer at a time, which give a heatmap.</source>
        <translation>逐层注入故障时每个误码率的抽取次数，用于生成热图。</translation>
    </message>
    <message>
        <source>Loss (points)</source>
        <translation>损失 (百分点)</translation>
    </message>
    <message>
        <source>The accuracy that may be lost: at a sweep&apos;s highest good rate, behind an agent&apos;s mask, or at an operating point.</source>
        <translation>允许损失的准确率：用于扫描中可接受的最高误码率、智能体的掩码或工作点。</translation>
    </message>
    <message>
        <source>Most flips</source>
        <translation>位翻转上限</translation>
    </message>
    <message>
        <source>The search ends after this many.</source>
        <translation>达到此次数后搜索结束。</translation>
    </message>
    <message>
        <source>Ruined at (%)</source>
        <translation>终止准确率 (%)</translation>
    </message>
    <message>
        <source>The search ends at this accuracy.</source>
        <translation>准确率降至此值时搜索结束。</translation>
    </message>
    <message>
        <source>1 point over chance</source>
        <translation>随机猜测加 1 个百分点</translation>
    </message>
    <message>
        <source>Search on</source>
        <translation>搜索样本数</translation>
    </message>
    <message>
        <source>So many random samples, half of all at most. Accuracy is measured on the others.</source>
        <translation>用于搜索的随机样本数，最多为全部样本的一半。准确率在其余样本上测量。</translation>
    </message>
    <message>
        <source>Random draws</source>
        <translation>随机抽取次数</translation>
    </message>
    <message>
        <source>For each number of random flips on the curve beside it.</source>
        <translation>对照曲线上每种随机位翻转数的抽取次数。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>抽样</translation>
    </message>
    <message>
        <source>Guided gives the overall rate soonest: it tries harmful bits more often, and weights them back. Equal effort for each cell gives an even heatmap.</source>
        <translation>“引导式”能最快得出总体失效率：它更多地尝试有害的位，再通过加权还原。“各单元格等量”可得到精度均匀的热图。</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试验数</translation>
    </message>
    <message>
        <source>Stop after this many. Of a program: the faults in each hardened one.</source>
        <translation>达到此次数后停止。对于程序，指向每个加固后的程序注入的故障数。</translation>
    </message>
    <message>
        <source>Margin (%)</source>
        <translation>误差限 (%)</translation>
    </message>
    <message>
        <source>Stop when the overall failure rate is known to within this many percentage points. Left empty, it is 0.1 unless you give the trials.</source>
        <translation>总体失效率的误差不超过这么多个百分点时停止。留空时为 0.1，除非指定了试验数。</translation>
    </message>
    <message>
        <source>Confidence (%)</source>
        <translation>置信水平 (%)</translation>
    </message>
    <message>
        <source>Of every interval.</source>
        <translation>适用于所有置信区间。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮次</translation>
    </message>
    <message>
        <source>Passes through the training samples.</source>
        <translation>遍历训练样本的次数。</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>保存为</translation>
    </message>
    <message>
        <source>The .safetensors file to write.</source>
        <translation>要写入的 .safetensors 文件。</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>A new network, or the model above, which is then fine-tuned.</source>
        <translation>新建网络，或对上方的模型进行微调。</translation>
    </message>
    <message>
        <source>Batch size</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>Samples for each step. Automatic is 128, 32 to fine-tune, and 8 to 128 for an autoencoder.</source>
        <translation>每步的样本数。“自动”为 128，微调时为 32，自编码器为 8 至 128。</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>SGD&apos;s is constant, by default 0.001. AdamW&apos;s falls from 0.003 to zero along a cosine, and an autoencoder&apos;s from 0.01 or less.</source>
        <translation>SGD 的学习率恒定，默认为 0.001。AdamW 的学习率从 0.003 按余弦曲线降至零，自编码器则从 0.01 或更低的值开始下降。</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Automatic is AdamW for a new network, and SGD for fine-tuning.</source>
        <translation>“自动”对新网络使用 AdamW，微调时使用 SGD。</translation>
    </message>
    <message>
        <source>Last layer</source>
        <translation>末层</translation>
    </message>
    <message>
        <source>Automatic replaces it if the data have another number of classes.</source>
        <translation>“自动”会在数据的类别数不同时替换末层。</translation>
    </message>
    <message>
        <source>Faults (BER)</source>
        <translation>故障 (误码率)</translation>
    </message>
    <message>
        <source>The bit error rate of the weights, in the chosen format, at each step of the training.</source>
        <translation>训练的每一步中，以所选格式存储的权重的误码率。</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>The paper&apos;s sees only the pattern of the logits. The extended one sees their scale and the means of the layers&apos; channels, and also learns from several upsets.</source>
        <translation>论文版只观察 logit 的模式。扩展版观察 logit 的量级和各层通道的均值，还会从多次翻转事件中学习。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Of the data set: half errors, a quarter silent faults and a quarter fault-free. At most four for each image that the network gets right.</source>
        <translation>数据集的行数：一半为错误，四分之一为静默故障，四分之一为无故障。每张被网络正确分类的图像最多生成四行。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Each trains a supervisor, and tests it on images and faults that it never saw.</source>
        <translation>每折训练一个监督器，并用它从未见过的图像和故障进行测试。</translation>
    </message>
    <message>
        <source>Most trials</source>
        <translation>试验上限</translation>
    </message>
    <message>
        <source>The search for errors ends after so many random flips.</source>
        <translation>随机位翻转达到此次数后，停止搜索错误。</translation>
    </message>
    <message>
        <source>200 a row</source>
        <translation>每行 200 次</translation>
    </message>
    <message>
        <source>Upset (%)</source>
        <translation>翻转事件 (%)</translation>
    </message>
    <message>
        <source>The inferences that run with a flipped bit in service, for the precision at the real prevalence.</source>
        <translation>实际运行中带有位翻转的推理所占比例，用于计算实际发生率下的精确率。</translation>
    </message>
    <message>
        <source>Row labels</source>
        <translation>行标签</translation>
    </message>
    <message>
        <source>With shuffled labels there is nothing to learn, and the ROC area should be near 0.5.</source>
        <translation>标签打乱后没有可学的内容，AUC 应接近 0.5。</translation>
    </message>
    <message>
        <source>Supervisor</source>
        <translation>监督器</translation>
    </message>
    <message>
        <source>One of this database that was trained for this model.</source>
        <translation>此数据库中为该模型训练的监督器。</translation>
    </message>
    <message>
        <source>Alarms (%)</source>
        <translation>报警率 (%)</translation>
    </message>
    <message>
        <source>Sets the supervisor&apos;s threshold, so that this share of fault-free inputs raises an alarm.</source>
        <translation>设置监督器的阈值，使无故障输入按此比例触发报警。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>In place of a share of false alarms: the log-odds above which the supervisor raises an alarm.</source>
        <translation>用于代替误报率：对数几率超过此值时监督器报警。</translation>
    </message>
    <message>
        <source>Bits a weight</source>
        <translation>每权重位数</translation>
    </message>
    <message>
        <source>The budget: protected data bits, averaged over all weights.</source>
        <translation>预算：平均每个权重受保护的数据位数。</translation>
    </message>
    <message>
        <source>As the agent&apos;s</source>
        <translation>同智能体</translation>
    </message>
    <message>
        <source>Memory (%)</source>
        <translation>内存 (%)</translation>
    </message>
    <message>
        <source>A budget of check bits, in place of bits a weight.</source>
        <translation>校验位的预算，用于代替每权重位数。</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>What protects the masked bits. Ideal protection, as in the paper, keeps them from ever flipping.</source>
        <translation>保护掩码所选位的方式。理想保护与论文一致，使这些位永不翻转。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>The agent learns a mask for each layer. The best plan shares the budget among all layers at once.</source>
        <translation>智能体为每层学习一个掩码。最优方案则在所有层之间统筹分配预算。</translation>
    </message>
    <message>
        <source>Your masks</source>
        <translation>自定义掩码</translation>
    </message>
    <message>
        <source>To evaluate as well: a JSON file, or such as fc1 = 0xC0; fc2 = 0x80.</source>
        <translation>一并评估的掩码：JSON 文件，或形如 fc1 = 0xC0; fc2 = 0x80。</translation>
    </message>
    <message>
        <source>Required (%)</source>
        <translation>要求值 (%)</translation>
    </message>
    <message>
        <source>The accuracy that each layer&apos;s mask, or an operating point, must keep, in place of a loss.</source>
        <translation>每层的掩码或工作点必须保持的准确率，用于代替损失。</translation>
    </message>
    <message>
        <source>By the loss</source>
        <translation>由损失确定</translation>
    </message>
    <message>
        <source>Deviation (%)</source>
        <translation>标准差 (%)</translation>
    </message>
    <message>
        <source>How much the accuracy may vary from draw to draw behind an agent&apos;s mask.</source>
        <translation>使用智能体的掩码时，各次抽取之间允许的准确率波动。</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>迁移</translation>
    </message>
    <message>
        <source>Whether the other layers start from the first one&apos;s agent.</source>
        <translation>其他层是否以第一层的智能体为起点。</translation>
    </message>
    <message>
        <source>Try all masks</source>
        <translation>穷举掩码</translation>
    </message>
    <message>
        <source>For the optimum beside the agent&apos;s choice. Automatic is all layers of a small network, and else the first.</source>
        <translation>用于求出最优掩码，与智能体的选择对照。“自动”对小型网络为所有层，否则为第一层。</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>回合数</translation>
    </message>
    <message>
        <source>Of an agent on one layer.</source>
        <translation>智能体在单层上的回合数。</translation>
    </message>
    <message>
        <source>Search draws</source>
        <translation>搜索抽取次数</translation>
    </message>
    <message>
        <source>The fault sets on which a mask is scored.</source>
        <translation>用于为掩码评分的故障集数。</translation>
    </message>
    <message>
        <source>4 to 16</source>
        <translation>4 至 16</translation>
    </message>
    <message>
        <source>Protection</source>
        <translation>保护</translation>
    </message>
    <message>
        <source>A code on the parameters. Its check bits get faults too; ideal protection has none.</source>
        <translation>用于参数的编码。其校验位也会发生故障；理想保护没有校验位。</translation>
    </message>
    <message>
        <source>Code on bits</source>
        <translation>受保护的位</translation>
    </message>
    <message>
        <source>These positions in every layer, such as 6, 7.</source>
        <translation>每层中的这些位，例如 6, 7。</translation>
    </message>
    <message>
        <source>Masks</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>In place of the bits: a JSON file, or such as fc1 = 0xC0; fc2 = 0x80.</source>
        <translation>用于代替受保护的位：JSON 文件，或形如 fc1 = 0xC0; fc2 = 0x80。</translation>
    </message>
    <message>
        <source>Activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>Range restriction clamps each layer&apos;s output to what it reaches without faults.</source>
        <translation>范围限制将每层的输出限幅在其无故障时的范围内。</translation>
    </message>
    <message>
        <source>Per codeword</source>
        <translation>每码字数值数</translation>
    </message>
    <message>
        <source>The values of a codeword. Automatic is those of 64 bits for SEC-DED and BCH, and else one.</source>
        <translation>一个码字所含的数值个数。“自动”对 SEC-DED 和 BCH 为 64 位所能容纳的个数，其他为一个。</translation>
    </message>
    <message>
        <source>BCH corrects</source>
        <translation>BCH 纠错数</translation>
    </message>
    <message>
        <source>So many errors in a codeword.</source>
        <translation>每个码字可纠正的错误数。</translation>
    </message>
    <message>
        <source>Held out (%)</source>
        <translation>留出比例 (%)</translation>
    </message>
    <message>
        <source>The samples kept aside to measure accuracy.</source>
        <translation>留作测量准确率的样本。</translation>
    </message>
    <message>
        <source>Hidden layers</source>
        <translation>隐藏层</translation>
    </message>
    <message>
        <source>The widths of an autoencoder&apos;s layers, such as 256, 128.</source>
        <translation>自编码器各层的宽度，例如 256, 128。</translation>
    </message>
    <message>
        <source>Sparsity</source>
        <translation>稀疏度</translation>
    </message>
    <message>
        <source>The mean that each hidden unit of an autoencoder should have.</source>
        <translation>自编码器每个隐藏单元的目标均值。</translation>
    </message>
    <message>
        <source>Its weight</source>
        <translation>稀疏项权重</translation>
    </message>
    <message>
        <source>How much a unit&apos;s divergence from that mean counts in the loss.</source>
        <translation>单元与该均值之间的散度在损失中所占的权重。</translation>
    </message>
    <message>
        <source>Weight decay</source>
        <translation>权重衰减</translation>
    </message>
    <message>
        <source>How much an autoencoder&apos;s squared weights count in the loss.</source>
        <translation>自编码器权重的平方和在损失中的系数。</translation>
    </message>
    <message>
        <source>Pretraining</source>
        <translation>预训练</translation>
    </message>
    <message>
        <source>The epochs for which each layer of an autoencoder is trained on its own.</source>
        <translation>自编码器每层单独训练的轮数。</translation>
    </message>
    <message>
        <source>The model above, or a sparse autoencoder that is first tuned on the data to survive timing errors.</source>
        <translation>上方的模型，或先在数据上调优以耐受时序错误的稀疏自编码器。</translation>
    </message>
    <message>
        <source>Clocks (x)</source>
        <translation>时钟 (x)</translation>
    </message>
    <message>
        <source>As multiples of a chip&apos;s fastest error-free clock at the reference voltage.</source>
        <translation>以芯片在参考电压下最快无错误时钟的倍数表示。</translation>
    </message>
    <message>
        <source>Voltage (V)</source>
        <translation>电压 (V)</translation>
    </message>
    <message>
        <source>The supply at which all the clocks are tried.</source>
        <translation>尝试所有时钟时使用的电源电压。</translation>
    </message>
    <message>
        <source>Others (V)</source>
        <translation>其他电压 (V)</translation>
    </message>
    <message>
        <source>More voltages, which are tried at the lowest clock.</source>
        <translation>其他电压，在最低时钟下尝试。</translation>
    </message>
    <message>
        <source>Combine</source>
        <translation>组合方式</translation>
    </message>
    <message>
        <source>Whether the other voltages are tried at every clock too.</source>
        <translation>是否也在每个时钟下尝试其他电压。</translation>
    </message>
    <message>
        <source>Mitigations</source>
        <translation>缓解措施</translation>
    </message>
    <message>
        <source>TE-Drop gives a late result the next product&apos;s cycle. MRFF passes it on late. Boost also raises the voltage of rows that are at risk.</source>
        <translation>TE-Drop 让迟到的结果占用下一个乘积的周期。MRFF 将其延迟向后传递。升压还会提高有风险的行的电压。</translation>
    </message>
    <message>
        <source>Chips</source>
        <translation>芯片数</translation>
    </message>
    <message>
        <source>Each has its own process variation. Intervals go over them.</source>
        <translation>每个芯片有各自的工艺偏差。置信区间按芯片计算。</translation>
    </message>
    <message>
        <source>Test on</source>
        <translation>测试样本数</translation>
    </message>
    <message>
        <source>So many random samples run at each operating point.</source>
        <translation>每个工作点运行的随机样本数。</translation>
    </message>
    <message>
        <source>16 to 1,000</source>
        <translation>16 至 1,000</translation>
    </message>
    <message>
        <source>Array rows</source>
        <translation>阵列行数</translation>
    </message>
    <message>
        <source>Of multiply-accumulate units (MACs). Larger layers are cut into tiles.</source>
        <translation>乘累加单元（MAC）的行数。更大的层会被分块。</translation>
    </message>
    <message>
        <source>Array columns</source>
        <translation>阵列列数</translation>
    </message>
    <message>
        <source>Each adds up one output.</source>
        <translation>每列累加一个输出。</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>批大小</translation>
    </message>
    <message>
        <source>The samples that pass through a tile of weights before the next is loaded.</source>
        <translation>加载下一个权重分块之前，通过当前分块的样本数。</translation>
    </message>
    <message>
        <source>Up to 256</source>
        <translation>最多 256</translation>
    </message>
    <message>
        <source>Delay table</source>
        <translation>延迟表</translation>
    </message>
    <message>
        <source>A CSV file, such as the table that a campaign exports as delays.</source>
        <translation>CSV 文件，例如实验导出的 delays 表格。</translation>
    </message>
    <message>
        <source>From the gates</source>
        <translation>取自门级仿真</translation>
    </message>
    <message>
        <source>Threshold (V)</source>
        <translation>阈值电压 (V)</translation>
    </message>
    <message>
        <source>The mean threshold voltage of the transistors.</source>
        <translation>晶体管的平均阈值电压。</translation>
    </message>
    <message>
        <source>Its spread (V)</source>
        <translation>阈值离散度 (V)</translation>
    </message>
    <message>
        <source>Its standard deviation from MAC to MAC.</source>
        <translation>阈值电压在各 MAC 之间的标准差。</translation>
    </message>
    <message>
        <source>Alpha</source>
        <translation>α</translation>
    </message>
    <message>
        <source>The exponent of the alpha-power law of delay.</source>
        <translation>延迟的 α 幂律中的指数。</translation>
    </message>
    <message>
        <source>Slope factor</source>
        <translation>斜率因子</translation>
    </message>
    <message>
        <source>The factor n of the current below the threshold.</source>
        <translation>亚阈值电流的因子 n。</translation>
    </message>
    <message>
        <source>Nominal (V)</source>
        <translation>标称电压 (V)</translation>
    </message>
    <message>
        <source>The voltage for which the energies are given.</source>
        <translation>所给能耗对应的电压。</translation>
    </message>
    <message>
        <source>Reference (V)</source>
        <translation>参考电压 (V)</translation>
    </message>
    <message>
        <source>A chip&apos;s fastest error-free clock at this voltage is 1x.</source>
        <translation>芯片在此电压下的最快无错误时钟为 1x。</translation>
    </message>
    <message>
        <source>Boost (V)</source>
        <translation>升压电压 (V)</translation>
    </message>
    <message>
        <source>The supply of a boosted row.</source>
        <translation>升压行的电源电压。</translation>
    </message>
    <message>
        <source>Boost cycles</source>
        <translation>升压周期数</translation>
    </message>
    <message>
        <source>How long a row stays boosted after its last warning.</source>
        <translation>一行在最后一次预警后保持升压的时长。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>检测窗口</translation>
    </message>
    <message>
        <source>How many periods after the clock&apos;s edge a late result is still detected.</source>
        <translation>时钟沿之后多少个周期内仍能检出迟到的结果。</translation>
    </message>
    <message>
        <source>Energy (pJ)</source>
        <translation>能耗 (pJ)</translation>
    </message>
    <message>
        <source>Of one operation at the nominal voltage.</source>
        <translation>标称电压下单次运算的能耗。</translation>
    </message>
    <message>
        <source>Leakage (%)</source>
        <translation>漏电 (%)</translation>
    </message>
    <message>
        <source>Of a MAC during its longest delay at the nominal voltage, beside an operation&apos;s energy.</source>
        <translation>标称电压下，一个 MAC 在其最长延迟期间的漏电能耗与单次运算能耗之比。</translation>
    </message>
    <message>
        <source>Detectors (%)</source>
        <translation>检测器 (%)</translation>
    </message>
    <message>
        <source>What detecting late results adds to an operation&apos;s energy.</source>
        <translation>检测迟到的结果使单次运算能耗增加的比例。</translation>
    </message>
    <message>
        <source>Tune at (x)</source>
        <translation>调优时钟 (x)</translation>
    </message>
    <message>
        <source>The clock whose timing errors the autoencoder should survive.</source>
        <translation>自编码器应能耐受此时钟下的时序错误。</translation>
    </message>
    <message>
        <source>Tune with</source>
        <translation>调优缓解措施</translation>
    </message>
    <message>
        <source>The mitigation that it can count on.</source>
        <translation>调优时可依靠的缓解措施。</translation>
    </message>
    <message>
        <source>Energy weight</source>
        <translation>能耗权重</translation>
    </message>
    <message>
        <source>A design&apos;s score is its validation error, plus this times its energy over the default design&apos;s.</source>
        <translation>设计的得分等于其验证错误率，加上此值乘以其能耗与默认设计能耗之比。</translation>
    </message>
    <message>
        <source>Agents</source>
        <translation>个体数</translation>
    </message>
    <message>
        <source>Of the Marine Predators search. Each tries two designs an iteration.</source>
        <translation>海洋捕食者算法的个体数。每个个体每次迭代尝试两个设计。</translation>
    </message>
    <message>
        <source>Iterations</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Of that search. Random search gets as many designs.</source>
        <translation>该搜索的迭代次数。随机搜索会尝试同样多的设计。</translation>
    </message>
    <message>
        <source>Tune on</source>
        <translation>调优样本数</translation>
    </message>
    <message>
        <source>The samples on which each design is briefly trained.</source>
        <translation>对每个设计进行简短训练所用的样本数。</translation>
    </message>
    <message>
        <source>Of the fine-tuning of the designs that are chosen. The search takes a third of them.</source>
        <translation>对选定的设计进行微调的轮数。搜索时只用其三分之一。</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源文件</translation>
    </message>
    <message>
        <source>C or LLVM IR files, with semicolons between them. One has the function main.</source>
        <translation>C 或 LLVM IR 文件，以英文分号分隔。其中一个须含有 main 函数。</translation>
    </message>
    <message>
        <source>.c or .ll</source>
        <translation>.c 或 .ll</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>命令行参数</translation>
    </message>
    <message>
        <source>As on a command line. One that names a file beside the first source gives the program that file.</source>
        <translation>写法与命令行相同。若某个参数是第一个源文件所在文件夹中的文件名，该文件也会提供给程序。</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>The file that the program reads as its standard input.</source>
        <translation>程序作为标准输入读取的文件。</translation>
    </message>
    <message>
        <source>Input files</source>
        <translation>输入文件</translation>
    </message>
    <message>
        <source>Files that the program can open by their names, with semicolons between them.</source>
        <translation>程序可按名称打开的文件，以英文分号分隔。</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>What to compare: stdout, stderr, or the names of files that the program writes.</source>
        <translation>要比较的内容：stdout、stderr，或程序所写文件的名称。</translation>
    </message>
    <message>
        <source>All but stderr</source>
        <translation>除 stderr 外的全部</translation>
    </message>
    <message>
        <source>Tolerance (%)</source>
        <translation>容差 (%)</translation>
    </message>
    <message>
        <source>By how much a printed number may differ from the fault-free one.</source>
        <translation>输出的数值与无故障值之间允许的偏差。</translation>
    </message>
    <message>
        <source>Or absolutely</source>
        <translation>绝对容差</translation>
    </message>
    <message>
        <source>By how much it may differ on top of that.</source>
        <translation>在相对容差之外额外允许的偏差。</translation>
    </message>
    <message>
        <source>Optimisation</source>
        <translation>优化级别</translation>
    </message>
    <message>
        <source>The level at which C is compiled, from 0 to 3. IR is taken as it is.</source>
        <translation>编译 C 代码的优化级别，0 至 3。IR 按原样使用。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Its slice leaves out what cannot reach any output.</source>
        <translation>程序切片会去掉不可能影响任何输出的部分。</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>A file that the command seula forest has written.</source>
        <translation>由 seula forest 命令生成的文件。</translation>
    </message>
    <message>
        <source>Seula&apos;s own</source>
        <translation>Seula 内置</translation>
    </message>
    <message>
        <source>Time limit (s)</source>
        <translation>时限 (s)</translation>
    </message>
    <message>
        <source>Of processor time, for the fault-free run.</source>
        <translation>无故障运行的处理器时间上限。</translation>
    </message>
    <message>
        <source>Memory (MiB)</source>
        <translation>内存 (MiB)</translation>
    </message>
    <message>
        <source>The most that the program may take.</source>
        <translation>程序可使用的内存上限。</translation>
    </message>
    <message>
        <source>Budgets</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>The dynamic instructions that protection may add, as fractions: 0.1 is 10%.</source>
        <translation>保护可增加的动态指令比例，以小数表示：0.1 即 10%。</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How instructions are chosen. Measured and Genetic need faults in every instruction; Refined adds a few to the forest and shares checks.</source>
        <translation>选择指令的方法。“实测”和“遗传算法”需要向每条指令注入故障；“细化”在随机森林的基础上补充少量注入，并共享检查。</translation>
    </message>
    <message>
        <source>Trials each</source>
        <translation>每指令试验数</translation>
    </message>
    <message>
        <source>Faults in each instruction, which measure what the forest predicts. 0 leaves that out.</source>
        <translation>向每条指令注入的故障数，用于实测随机森林所预测的概率。0 表示跳过。</translation>
    </message>
    <message>
        <source>Refining trials</source>
        <translation>细化试验数</translation>
    </message>
    <message>
        <source>Faults in each of the 64 weightiest instructions, for the refined method.</source>
        <translation>细化方法向最重要的 64 条指令各注入的故障数。</translation>
    </message>
    <message>
        <source>Faults from</source>
        <translation>故障来源</translation>
    </message>
    <message>
        <source>A finished resiliency or replay campaign. It also gives the model, the data and the format.</source>
        <translation>已完成的韧性实验或重放实验。模型、数据和格式也取自该实验。</translation>
    </message>
    <message>
        <source>FIT/Mbit</source>
        <translation>FIT/Mbit</translation>
    </message>
    <message>
        <source>Upsets in a million bits and a billion hours. Or give a cross-section, or upsets a bit and day.</source>
        <translation>每百万位在十亿小时内的翻转事件数。也可改为给出截面，或每位每天的翻转事件数。</translation>
    </message>
    <message>
        <source>Such as 1000</source>
        <translation>例如 1000</translation>
    </message>
    <message>
        <source>Cross-section</source>
        <translation>翻转截面</translation>
    </message>
    <message>
        <source>Of one bit, in cm². Times the flux, it gives the upset rate.</source>
        <translation>每一位的截面，单位为 cm²。乘以通量即得翻转率。</translation>
    </message>
    <message>
        <source>Flux</source>
        <translation>通量</translation>
    </message>
    <message>
        <source>Particles a cm² and hour, for the cross-section. 13 is the reference for neutrons at sea level.</source>
        <translation>每 cm² 每小时的粒子数，与截面配合使用。海平面中子通量的参考值为 13。</translation>
    </message>
    <message>
        <source>Upsets/bit-day</source>
        <translation>每位每天翻转数</translation>
    </message>
    <message>
        <source>The upset rate as it is given for orbits.</source>
        <translation>按在轨环境的惯用单位给出的翻转率。</translation>
    </message>
    <message>
        <source>Its source</source>
        <translation>翻转率来源</translation>
    </message>
    <message>
        <source>The data sheet or test that the upset rate comes from, for the report.</source>
        <translation>翻转率所依据的数据手册或测试，将写入报告。</translation>
    </message>
    <message>
        <source>Rate ± (%)</source>
        <translation>翻转率 ± (%)</translation>
    </message>
    <message>
        <source>How far the upset rate may be off. It widens the intervals.</source>
        <translation>翻转率可能的偏差幅度。它会使置信区间变宽。</translation>
    </message>
    <message>
        <source>Scrub every (h)</source>
        <translation>擦洗周期 (h)</translation>
    </message>
    <message>
        <source>How often the memory is corrected or reloaded. A fault stays until then.</source>
        <translation>每隔多久纠正或重新加载一次存储器。在此之前故障一直存在。</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>从不</translation>
    </message>
    <message>
        <source>Mission (h)</source>
        <translation>任务时间 (h)</translation>
    </message>
    <message>
        <source>The operating time, at whose start the memory is free of faults.</source>
        <translation>运行时间；在其开始时存储器中没有故障。</translation>
    </message>
    <message>
        <source>Inferences/s</source>
        <translation>每秒推理次数</translation>
    </message>
    <message>
        <source>It decides how many inputs a fault meets, and the false alarms an hour.</source>
        <translation>它决定一个故障会遇到多少输入，以及每小时的误报数。</translation>
    </message>
    <message>
        <source>Data cover use</source>
        <translation>数据覆盖工况</translation>
    </message>
    <message>
        <source>Yes declares that no operating input fails in a way that the data do not show. The report says so.</source>
        <translation>选择“是”即声明：运行时的任何输入都不会以数据中未体现的方式失效。报告中会注明这一点。</translation>
    </message>
    <message>
        <source>Budget (FIT)</source>
        <translation>预算 (FIT)</translation>
    </message>
    <message>
        <source>The residual failure rate that this memory may have.</source>
        <translation>该存储器允许的残余失效率。</translation>
    </message>
    <message>
        <source>Each runs on all samples. By default those of the campaign: all of a replay, else 2,000 at most.</source>
        <translation>每个故障都在所有样本上运行。默认采用该实验的故障：重放实验取全部，其他实验最多取 2,000 个。</translation>
    </message>
    <message>
        <source>Dangerous</source>
        <translation>危险</translation>
    </message>
    <message>
        <source>What a fault must do to count: change any answer, cause a chosen confusion, or lose more accuracy than allowed.</source>
        <translation>故障造成何种影响才算危险：改变任一结果、引起选定的混淆，或使准确率损失超过允许值。</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆</translation>
    </message>
    <message>
        <source>From the fault-free answer to the faulty one, by name or number, with * for any class.</source>
        <translation>从无故障结果到有故障结果，用名称或编号表示，* 表示任意类别。</translation>
    </message>
    <message>
        <source>stop -&gt; go; 3 -&gt; *</source>
        <translation>stop -&gt; go; 3 -&gt; *</translation>
    </message>
    <message>
        <source>Multi-cell</source>
        <translation>多单元翻转</translation>
    </message>
    <message>
        <source>The shares of the upsets that hit 2, 3, ... adjacent cells, as fractions.</source>
        <translation>命中 2 个、3 个及更多相邻单元的翻转事件各自的占比，以小数表示。</translation>
    </message>
    <message>
        <source>The words whose bits alternate in a row. An upset no wider than that hits each word once.</source>
        <translation>各位在同一行中交替排列的字数。宽度不超过此数的翻转事件在每个字中至多命中一位。</translation>
    </message>
    <message>
        <source>A flagged word</source>
        <translation>被标记的字</translation>
    </message>
    <message>
        <source>What happens when a code detects an error that it cannot correct.</source>
        <translation>编码检出无法纠正的错误时如何处理。</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Codes over all bits, to stand beside the chosen protection.</source>
        <translation>作用于所有位的编码，与所选的保护并列比较。</translation>
    </message>
    <message>
        <source>Masks of</source>
        <translation>掩码来源</translation>
    </message>
    <message>
        <source>A finished protection campaign, whose leading masks stand beside the chosen protection.</source>
        <translation>已完成的保护实验，其领先方案的掩码将与所选的保护并列比较。</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>a list of numbers</source>
        <translation>数值列表</translation>
    </message>
    <message>
        <source>a list of texts in quotes</source>
        <translation>带引号的字符串列表</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>带引号的字符串</translation>
    </message>
    <message>
        <source>%1 must be %2.</source>
        <translation>%1 的类型必须为：%2。</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 必须在 %2 至 %3 之间，不能为 %4。</translation>
    </message>
    <message>
        <source>%1 must be at least %2, not %3.</source>
        <translation>%1 至少为 %2，不能为 %3。</translation>
    </message>
    <message>
        <source>%1 must be at most %2, not %3.</source>
        <translation>%1 至多为 %2，不能为 %3。</translation>
    </message>
    <message>
        <source>%1 cannot be &quot;%2&quot;.%3</source>
        <translation>%1 不能为“%2”。%3</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is unknown in a %2 campaign.%3</source>
        <translation>%2 实验中没有“%1”这个键。%3</translation>
    </message>
    <message>
        <source>This is too long or too deeply nested for a campaign file.</source>
        <translation>对实验文件而言，内容过长或嵌套过深。</translation>
    </message>
    <message>
        <source>Line %1 is not valid TOML: %2.</source>
        <translation>第 %1 行不是有效的 TOML：%2。</translation>
    </message>
    <message>
        <source>The key &quot;kind&quot; is missing; it belongs at the top, as in kind = &quot;resiliency&quot;. The file has: %1.</source>
        <translation>缺少键“kind”；它应写在文件开头，例如 kind = &quot;resiliency&quot;。文件中现有：%1。</translation>
    </message>
    <message>
        <source>A %1 campaign needs the key &quot;%2&quot;.</source>
        <translation>%1 实验需要键“%2”。</translation>
    </message>
    <message>
        <source>%1, not evaluated</source>
        <translation>%1，未评估</translation>
    </message>
    <message>
        <source>%1, shard %2/%3</source>
        <translation>%1，分片 %2/%3</translation>
    </message>
    <message>
        <source>%1: No such file. If it was moved, &quot;seula relink %2 FOLDER&quot; or Find moved files links it again.</source>
        <translation>%1：文件不存在。如果它已被移动，可用“seula relink %2 文件夹”或“查找已移动的文件”重新关联。</translation>
    </message>
    <message>
        <source>Shard %1 has a part of the trials, which is no random sample of them. &quot;seula merge&quot; gives the result.</source>
        <translation>分片 %1 只含部分试验，且并非全部试验的随机样本。请用“seula merge”得出结果。</translation>
    </message>
    <message>
        <source>Campaign %1 has no table &quot;%2&quot;.%3</source>
        <translation>实验 %1 没有表格“%2”。%3</translation>
    </message>
    <message>
        <source>Campaign %1 has not finished, so only its tables and figures can be exported.</source>
        <translation>实验 %1 尚未完成，因此只能导出其表格和图。</translation>
    </message>
    <message>
        <source>Campaign %1 is of the kind %2, which has no trials.</source>
        <translation>实验 %1 的类型为 %2，该类型没有试验。</translation>
    </message>
    <message>
        <source>%1: %2 (unfinished)</source>
        <translation>%1：%2（未完成）</translation>
    </message>
    <message>
        <source>The campaigns differ in: %1.</source>
        <translation>这些实验的不同之处：%1。</translation>
    </message>
    <message>
        <source>Campaign %1 is a %2, and cannot be laid over a %3.</source>
        <translation>实验 %1 的类型为 %2，不能叠加到 %3 实验上。</translation>
    </message>
    <message>
        <source>%1: None of its campaigns is a shard. Shards come from &quot;seula run --shard I/N&quot;.</source>
        <translation>%1：其中的实验都不是分片。分片由“seula run --shard I/N”生成。</translation>
    </message>
    <message>
        <source>the content of the %1</source>
        <translation>%1 的内容</translation>
    </message>
    <message>
        <source>Seula&apos;s version</source>
        <translation>Seula 的版本</translation>
    </message>
    <message>
        <source>the engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>the number of shards</source>
        <translation>分片数</translation>
    </message>
    <message>
        <source>the device, or the names of the classes</source>
        <translation>设备或类别名称</translation>
    </message>
    <message>
        <source>Campaign %1 of %2 and campaign %3 of %4 are shards of different campaigns. They differ in: %5.</source>
        <translation>%2 中的实验 %1 与 %4 中的实验 %3 是不同实验的分片。不同之处：%5。</translation>
    </message>
    <message>
        <source>Nothing was merged, since that takes all %1 shards.</source>
        <translation>未进行合并，因为合并需要全部 %1 个分片。</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>Not finished, and to be resumed: %1.</source>
        <translation>尚未完成，需继续运行：%1。</translation>
    </message>
    <message>
        <source>These databases hold no shard.</source>
        <translation>这些数据库中没有分片。</translation>
    </message>
    <message>
        <source>%1: On a network file system, merge into another database than the shards&apos; own.</source>
        <translation>%1：在网络文件系统上，请合并到分片所在数据库之外的数据库。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no shard. Write I/N, with I from 0 to N - 1 and N at most %2.</source>
        <translation>“%1”不是有效的分片。请写成 I/N，其中 I 为 0 至 N - 1，N 不超过 %2。</translation>
    </message>
    <message>
        <source>A %1 campaign builds on its own results as it goes, and cannot be cut into shards. These kinds can: %2.</source>
        <translation>%1 实验在运行中依赖自身先前的结果，因此不能分片。可以分片的类型：%2。</translation>
    </message>
    <message>
        <source>Shards cannot agree when a margin is reached. Set study.trials, and leave study.margin out.</source>
        <translation>各分片无法就何时达到误差限取得一致。请设置 study.trials，并去掉 study.margin。</translation>
    </message>
    <message>
        <source>seed: %1</source>
        <translation>种子：%1</translation>
    </message>
    <message>
        <source>Bands are %1 confidence intervals.</source>
        <translation>区间带为 %1 置信区间。</translation>
    </message>
    <message>
        <source>Colours are point estimates; the data have each cell&apos;s %1 interval.</source>
        <translation>颜色表示点估计值；各单元格的 %1 置信区间见数据。</translation>
    </message>
    <message>
        <source>Whiskers are %1 confidence intervals, and a triangle is an upper limit.</source>
        <translation>误差线为 %1 置信区间，三角形表示上限。</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1（%2）。</translation>
    </message>
    <message>
        <source>%1, unfinished (%2).</source>
        <translation>%1，未完成（%2）。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>A figure&apos;s file name must end in .svg, .pdf or .png, that of its data in .csv or .tex, and that of its caption in .txt.</source>
        <translation>图的文件名必须以 .svg、.pdf 或 .png 结尾，其数据的文件名以 .csv 或 .tex 结尾，其图注的文件名以 .txt 结尾。</translation>
    </message>
    <message>
        <source>%1 names a stored campaign, which the shards&apos; own databases would lack. Give each shard a copy of the database, and use &quot;seula run --shard&quot;.</source>
        <translation>%1 引用了一个已保存的实验，而各分片自己的数据库中没有该实验。请为每个分片提供一份数据库副本，并使用“seula run --shard”。</translation>
    </message>
    <message>
        <source>Slurm did not take %1: %2</source>
        <translation>Slurm 未接受 %1：%2</translation>
    </message>
    <message>
        <source>Slurm&apos;s sbatch is not on the PATH. Without Slurm, use &quot;seula run --shard I/N&quot; and &quot;seula merge&quot;.</source>
        <translation>PATH 中没有 Slurm 的 sbatch。如果没有 Slurm，请使用“seula run --shard I/N”和“seula merge”。</translation>
    </message>
    <message>
        <source>Seula sets the array itself. To limit how many shards run at once, use &quot;scontrol update JobId=JOB ArrayTaskThrottle=N&quot; afterwards.</source>
        <translation>作业数组由 Seula 自行设置。如需限制同时运行的分片数，请在提交后使用“scontrol update JobId=JOB ArrayTaskThrottle=N”。</translation>
    </message>
    <message>
        <source>sbatch must not wait, since the merge is queued after the shards. Wait for the merge job instead.</source>
        <translation>sbatch 不能等待，因为合并作业排在分片之后。请改为等待合并作业。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1
The shards run as job %2. When they are done, run merge.sh in %3.</source>
        <translation>%1
分片正作为作业 %2 运行。完成后，请运行 %3 中的 merge.sh。</translation>
    </message>
    <message>
        <source>The model %1 has changed since the campaign began.</source>
        <translation>模型 %1 在实验开始后已更改。</translation>
    </message>
    <message>
        <source>The fault list %1 has changed since the campaign began.</source>
        <translation>故障列表 %1 在实验开始后已更改。</translation>
    </message>
    <message>
        <source>The masks in %1 have changed since the campaign began.</source>
        <translation>%1 中的掩码在实验开始后已更改。</translation>
    </message>
    <message>
        <source>The delay table %1 has changed since the campaign began.</source>
        <translation>延迟表 %1 在实验开始后已更改。</translation>
    </message>
    <message>
        <source>The program %1, an input of it, or the compiler has changed since the campaign began.</source>
        <translation>程序 %1、它的某个输入或编译器在实验开始后已更改。</translation>
    </message>
    <message>
        <source>The forest %1 has changed since the campaign began.</source>
        <translation>随机森林 %1 在实验开始后已更改。</translation>
    </message>
    <message>
        <source>The supervisor of %1 has changed since the campaign began.</source>
        <translation>%1 的监督器在实验开始后已更改。</translation>
    </message>
    <message>
        <source>The data set %1 has changed since the campaign began.</source>
        <translation>数据集 %1 在实验开始后已更改。</translation>
    </message>
    <message>
        <source>%1 Its SHA-256 was %2 and is %3. Put the earlier file back, or start a new campaign.</source>
        <translation>%1其 SHA-256 原为 %2，现为 %3。请恢复原文件，或新建实验。</translation>
    </message>
    <message>
        <source>There is no kind of campaign &quot;%1&quot;.%2</source>
        <translation>没有“%1”这种实验类型。%2</translation>
    </message>
    <message>
        <source>%1 and %2 both set the threshold. Leave one of them out.</source>
        <translation>%1 和 %2 都用于设置阈值。请去掉其中一个。</translation>
    </message>
    <message>
        <source>The trials of campaign %1 are no longer in the database.</source>
        <translation>实验 %1 的试验已不在数据库中。</translation>
    </message>
    <message>
        <source>Campaign %1 has no fault set %2.</source>
        <translation>实验 %1 没有故障集 %2。</translation>
    </message>
    <message>
        <source>The file is truncated or not a CIFAR batch: its %1 bytes are not whole records of a label and 3,072 pixel values.</source>
        <translation>文件被截断或不是 CIFAR 批文件：其 %1 字节无法分成完整的记录（每条含一个标签和 3,072 个像素值）。</translation>
    </message>
    <message>
        <source>The label &quot;%1&quot; matches %2 of the model&apos;s class names. Give the names in data.classes, in the order of the outputs.%3</source>
        <translation>标签“%1”与模型的 %2 个类别名称匹配。请在 data.classes 中按输出顺序给出名称。%3</translation>
    </message>
    <message>
        <source>The data have %1 classes, such as &quot;%2&quot;, and the model has %3 outputs, so nothing says which is which. Give the names of all outputs, in their order, in data.classes.</source>
        <translation>数据有 %1 个类别（如“%2”），而模型有 %3 个输出，无法确定对应关系。请在 data.classes 中按顺序给出所有输出的名称。</translation>
    </message>
    <message>
        <source>The IDX file with its labels was not found beside it. Name that file in data.labels.</source>
        <translation>在同一文件夹中未找到对应的 IDX 标签文件。请在 data.labels 中指定该文件。</translation>
    </message>
    <message>
        <source>There are %1 samples, but labels of shape %2.</source>
        <translation>共有 %1 个样本，但标签的形状为 %2。</translation>
    </message>
    <message>
        <source>The labels must be class numbers from 0, or one-hot rows.</source>
        <translation>标签必须是从 0 开始的类别编号，或独热编码的行。</translation>
    </message>
    <message>
        <source>This kind of data file is not supported. Seula reads folders of images, .npy, .npz, CSV, IDX and CIFAR .bin.</source>
        <translation>不支持此类数据文件。Seula 可读取图像文件夹、.npy、.npz、CSV、IDX 和 CIFAR .bin。</translation>
    </message>
    <message>
        <source>Sample %1 has no label.</source>
        <translation>样本 %1 没有标签。</translation>
    </message>
    <message>
        <source>The file holds an array of shape %1, not a set of samples.</source>
        <translation>文件中是形状为 %1 的数组，而不是一组样本。</translation>
    </message>
    <message>
        <source>Files in %1 were skipped because they are not images or have no class: %2.</source>
        <translation>%1 中有 %2 个文件因不是图像或没有类别而被跳过。</translation>
    </message>
    <message>
        <source>%1: Sample %2 holds NaN or infinite values.</source>
        <translation>%1：样本 %2 含有 NaN 或无穷值。</translation>
    </message>
    <message>
        <source>%1: Only images are resized, and for a network that takes one or three channels. The model takes the shape %2.</source>
        <translation>%1：只有图像才能缩放，且网络的输入须为单通道或三通道。模型的输入形状为 %2。</translation>
    </message>
    <message>
        <source>data.resize is %1, which is less than the %2 pixels that are cut out for the network.</source>
        <translation>data.resize 为 %1，小于为网络裁剪的 %2 像素。</translation>
    </message>
    <message>
        <source>%1: The data has samples of shape %2, but the model takes the shape %3.%4</source>
        <translation>%1：数据的样本形状为 %2，但模型的输入形状为 %3。%4</translation>
    </message>
    <message>
        <source> If a column holds the labels, give it a header, and name that in data.label_column.</source>
        <translation>如果某一列是标签，请为该列加上列名，并在 data.label_column 中指定。</translation>
    </message>
    <message>
        <source>The classes are taken to be in alphabetical order, as torchvision has them. If they are not, give data.classes.</source>
        <translation>已假定类别按字母顺序排列，与 torchvision 一致。若非如此，请给出 data.classes。</translation>
    </message>
    <message>
        <source>%1: Sample %2 has the label %3, but the model&apos;s classes are 0 to %4.</source>
        <translation>%1：样本 %2 的标签为 %3，但模型的类别为 0 至 %4。</translation>
    </message>
    <message>
        <source>%1: %2 has %3 numbers, but the samples have the shape %4. Give one number, or one a channel.</source>
        <translation>%1：%2 有 %3 个数，但样本的形状为 %4。请给出一个数，或每个通道一个数。</translation>
    </message>
    <message>
        <source>The gzip file expands to more than its content can have: %1 MiB.</source>
        <translation>该 gzip 文件解压后超过其内容可能的大小：%1 MiB。</translation>
    </message>
    <message>
        <source>The gzip file is truncated or damaged.</source>
        <translation>gzip 文件被截断或已损坏。</translation>
    </message>
    <message>
        <source>The file is truncated or not an IDX file.</source>
        <translation>文件被截断或不是 IDX 文件。</translation>
    </message>
    <message>
        <source>The folder holds no images. Seula reads JPEG, PNG, BMP, GIF, TIFF, WebP and PPM.</source>
        <translation>文件夹中没有图像。Seula 可读取 JPEG、PNG、BMP、GIF、TIFF、WebP 和 PPM。</translation>
    </message>
    <message>
        <source>The table needs a column of file names and one of labels. If it has more, name the labels&apos; in data.label_column.</source>
        <translation>表格需要一列文件名和一列标签。如有更多列，请在 data.label_column 中指定标签列。</translation>
    </message>
    <message>
        <source>Line %1: The folder has %2 images of the name &quot;%3&quot;.</source>
        <translation>第 %1 行：文件夹中有 %2 张名为“%3”的图像。</translation>
    </message>
    <message>
        <source>The table has no rows below its header.</source>
        <translation>表格在表头之下没有数据行。</translation>
    </message>
    <message>
        <source>%1: The image cannot be read: %2.</source>
        <translation>%1：无法读取图像：%2。</translation>
    </message>
    <message>
        <source>An image of %1 by %2 pixels is too narrow to be resized.</source>
        <translation>%1 × %2 像素的图像过窄，无法缩放。</translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not one of NumPy&apos;s.</source>
        <translation>文件被截断、已损坏或不是 NumPy 文件。</translation>
    </message>
    <message>
        <source>An array has the type &quot;%1&quot;, not plain numbers.</source>
        <translation>某个数组的类型为“%1”，不是普通数值。</translation>
    </message>
    <message>
        <source>The archive has no array x; it holds %1. Save it with numpy.savez(file, x=samples, y=labels).</source>
        <translation>归档中没有数组 x，其中只有 %1。请用 numpy.savez(file, x=samples, y=labels) 保存。</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot; for data.label_column.%2</source>
        <translation>表格中没有 data.label_column 指定的列“%1”。%2</translation>
    </message>
    <message>
        <source>Line %1, column %2: &quot;%3&quot; is not a number.</source>
        <translation>第 %1 行第 %2 列：“%3”不是数值。</translation>
    </message>
    <message>
        <source>The table has several columns. Name that of the labels in data.label_column.</source>
        <translation>表格有多列。请在 data.label_column 中指定标签列。</translation>
    </message>
    <message>
        <source>The network calls %1 as in training. Call model.eval() before you export it.</source>
        <translation>网络以训练模式调用 %1。请在导出前调用 model.eval()。</translation>
    </message>
    <message>
        <source>The checkpoint holds several sets of weights: %1. Save the one that you want by itself.</source>
        <translation>检查点含有多组权重：%1。请单独保存所需的那一组。</translation>
    </message>
    <message>
        <source>The checkpoint was saved on a big-endian machine. Load it and save it again on this one.</source>
        <translation>检查点是在大端机器上保存的。请在本机加载后重新保存。</translation>
    </message>
    <message>
        <source>Tensors of the type %1 are not supported.</source>
        <translation>不支持 %1 类型的张量。</translation>
    </message>
    <message>
        <source>An operator has an argument of the kind %1, which is not supported.</source>
        <translation>某个算子含有不受支持的 %1 类型参数。</translation>
    </message>
    <message>
        <source>This .pt2 file has a layout that Seula does not read. Save it with torch.export.save() of PyTorch 2.10 or later.</source>
        <translation>Seula 无法读取此 .pt2 文件的结构。请用 PyTorch 2.10 或更高版本的 torch.export.save() 保存。</translation>
    </message>
    <message>
        <source>The tensor %1 is stored as a Python pickle, which Seula does not run.</source>
        <translation>张量 %1 以 Python pickle 形式存储，而 Seula 不会执行 pickle。</translation>
    </message>
    <message>
        <source>Seula needs a network with one output. This one has %1.</source>
        <translation>Seula 要求网络只有一个输出，而此网络有 %1 个。</translation>
    </message>
    <message>
        <source>Seula needs a network with one input. This one has %1.</source>
        <translation>Seula 要求网络只有一个输入，而此网络有 %1 个。</translation>
    </message>
    <message>
        <source>The description of the exported program is damaged.</source>
        <translation>导出程序的描述已损坏。</translation>
    </message>
    <message>
        <source>The network cannot be saved: an operator has an argument of the type %1.</source>
        <translation>无法保存网络：某个算子含有 %1 类型的参数。</translation>
    </message>
    <message>
        <source>The network does not end in a layer with one output for each class, so none can be replaced.</source>
        <translation>网络的末层不是每个类别对应一个输出的层，因此无法替换。</translation>
    </message>
    <message>
        <source>The network&apos;s input needs a batch axis. Export it that way.</source>
        <translation>网络的输入需要批维度。请带批维度导出。</translation>
    </message>
    <message>
        <source>The network&apos;s input has sizes that are not fixed. Give the shape of a sample in model.input, such as [3, 224, 224].</source>
        <translation>网络的输入尺寸不固定。请在 model.input 中给出样本的形状，例如 [3, 224, 224]。</translation>
    </message>
    <message>
        <source>It lacks the tensor %1.</source>
        <translation>缺少张量 %1。</translation>
    </message>
    <message>
        <source>%1 Load it in Python, and export it:
    example = torch.zeros(1, 3, 224, 224)  # one input
    torch.export.save(torch.export.export(model.eval(), (example,)), &quot;model.pt2&quot;)
or torch.onnx.export(model.eval(), (example,), &quot;model.onnx&quot;)</source>
        <translation>%1请在 Python 中加载后导出：
    example = torch.zeros(1, 3, 224, 224)  # one input
    torch.export.save(torch.export.export(model.eval(), (example,)), &quot;model.pt2&quot;)
或 torch.onnx.export(model.eval(), (example,), &quot;model.onnx&quot;)</translation>
    </message>
    <message>
        <source>The network does not run on samples of the shape %1; model.input can give another. %2</source>
        <translation>网络无法在形状为 %1 的样本上运行；可用 model.input 指定其他形状。%2</translation>
    </message>
    <message>
        <source>The file holds no weights of a network that Seula knows by their names.</source>
        <translation>文件中没有 Seula 能按名称识别的网络权重。</translation>
    </message>
    <message>
        <source>It has the further tensor %1.</source>
        <translation>多出张量 %1。</translation>
    </message>
    <message>
        <source>The weights resemble a network that Seula knows, but differ from it. %1</source>
        <translation>这些权重与 Seula 已知的某个网络相似，但不完全相同。%1</translation>
    </message>
    <message>
        <source>This archive holds no PyTorch model. Export the network as ONNX; for Keras and TensorFlow, use tf2onnx.</source>
        <translation>此归档中没有 PyTorch 模型。请将网络导出为 ONNX；Keras 和 TensorFlow 请使用 tf2onnx。</translation>
    </message>
    <message>
        <source>This is a legacy pickle, from before PyTorch 1.6, and opening it would mean running Python.</source>
        <translation>这是 PyTorch 1.6 之前的旧式 pickle，打开它就需要执行 Python 代码。</translation>
    </message>
    <message>
        <source>This kind of model file is not supported. Seula opens ONNX, TorchScript, .pt2, .safetensors and .pth.</source>
        <translation>不支持此类模型文件。Seula 可打开 ONNX、TorchScript、.pt2、.safetensors 和 .pth。</translation>
    </message>
    <message>
        <source>What this network computes depends on its data, by control flow or by writing into part of a tensor. It runs on the reference engine, one sample at a time, which is much slower.</source>
        <translation>此网络含有控制流或对张量的局部写入，其计算过程取决于数据。它将在参考引擎上逐个样本运行，速度会慢很多。</translation>
    </message>
    <message>
        <source>The model takes samples of the shape %1, but model.input is %2.</source>
        <translation>模型的输入样本形状为 %1，但 model.input 为 %2。</translation>
    </message>
    <message>
        <source>The file is truncated: it names no ONNX opset.</source>
        <translation>文件被截断：其中未指明 ONNX 算子集。</translation>
    </message>
    <message>
        <source>The model uses ONNX opset %1. Convert it to one from %2 to %3 with onnx.version_converter.</source>
        <translation>模型使用 ONNX 算子集 %1。请用 onnx.version_converter 将其转换为 %2 至 %3 之间的版本。</translation>
    </message>
    <message>
        <source>Seula needs a network with one input and one output. This one has %1 and %2.</source>
        <translation>Seula 要求网络只有一个输入和一个输出，而此网络有 %1 个输入和 %2 个输出。</translation>
    </message>
    <message>
        <source>The input &quot;%1&quot; takes integers. Seula needs a floating-point input.</source>
        <translation>输入“%1”为整数类型。Seula 需要浮点输入。</translation>
    </message>
    <message>
        <source>Nothing that Seula computes gives the value &quot;%1&quot;.</source>
        <translation>Seula 所执行的计算都不产生值“%1”。</translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not an ONNX model.</source>
        <translation>文件被截断、已损坏或不是 ONNX 模型。</translation>
    </message>
    <message>
        <source>Its input number %1 is missing.</source>
        <translation>缺少其第 %1 个输入。</translation>
    </message>
    <message>
        <source>Its input number %1 must not depend on the data.</source>
        <translation>其第 %1 个输入不能依赖于数据。</translation>
    </message>
    <message>
        <source>Its &quot;%1&quot; is invalid or not supported.</source>
        <translation>其“%1”无效或不受支持。</translation>
    </message>
    <message>
        <source>The model keeps weights outside its own folder. Put the file beside the model.</source>
        <translation>模型的权重存放在其所在文件夹之外。请将权重文件与模型放在同一文件夹中。</translation>
    </message>
    <message>
        <source>The file&apos;s pickle is truncated, damaged or of a protocol below 2.</source>
        <translation>文件中的 pickle 被截断、已损坏或协议版本低于 2。</translation>
    </message>
    <message>
        <source>The file is truncated, damaged or not a safetensors file.</source>
        <translation>文件被截断、已损坏或不是 safetensors 文件。</translation>
    </message>
    <message>
        <source>The pretrained_cfg in %1 needs a valid input_size, mean, std and crop_pct.</source>
        <translation>%1 中的 pretrained_cfg 需要有效的 input_size、mean、std 和 crop_pct。</translation>
    </message>
    <message>
        <source>The module has code that would run on loading (__setstate__ or a custom class), which Seula refuses. Export it without that; for a quantised model, export it as ONNX.</source>
        <translation>该模块含有加载时会执行的代码（__setstate__ 或自定义类），Seula 拒绝加载。请去掉这些代码后导出；量化模型请导出为 ONNX。</translation>
    </message>
    <message>
        <source>The module uses operators that Seula refuses, since they reach outside the network: %1.</source>
        <translation>该模块使用了会访问网络外部的算子，Seula 拒绝执行：%1。</translation>
    </message>
    <message>
        <source>The file&apos;s description of its network is damaged.</source>
        <translation>文件中的网络描述已损坏。</translation>
    </message>
    <message>
        <source>The file lacks the tensor %1 of shape %2.</source>
        <translation>文件缺少形状为 %2 的张量 %1。</translation>
    </message>
    <message>
        <source>The model uses operators that are not supported: %1. Export it without them, or in another format. A quantised model opens as ONNX in QDQ form.</source>
        <translation>模型使用了不受支持的算子：%1。请去掉这些算子后导出，或改用其他格式。量化模型可以用 QDQ 形式的 ONNX 打开。</translation>
    </message>
    <message>
        <source>The program cannot be started in its sandbox: %1</source>
        <translation>无法在沙箱中启动程序：%1</translation>
    </message>
    <message>
        <source>The program reached only %1 of %2 faults. It does not run the same way each time, or no process could be started.</source>
        <translation>程序只执行到 %2 个故障中的 %1 个。它每次的运行过程不一致，或者无法启动进程。</translation>
    </message>
    <message>
        <source>This forest was trained on other features, by another version of Seula.</source>
        <translation>此随机森林由其他版本的 Seula 用不同的特征训练而成。</translation>
    </message>
    <message>
        <source>The forest&apos;s trees are damaged.</source>
        <translation>随机森林中的树已损坏。</translation>
    </message>
    <message>
        <source>This is no forest that &quot;seula forest&quot; wrote.</source>
        <translation>这不是由“seula forest”生成的随机森林。</translation>
    </message>
    <message>
        <source>The program cannot be confined, since no seccomp filter can be made.</source>
        <translation>无法创建 seccomp 过滤器，因此无法隔离程序。</translation>
    </message>
    <message>
        <source>It has %1 MiB of memory (study.memory), and no files but those of study.files.</source>
        <translation>它可使用 %1 MiB 内存（study.memory），且只能访问 study.files 中的文件。</translation>
    </message>
    <message>
        <source>Without any fault, the program runs for more than %1 s. Give it less work, or raise study.seconds.</source>
        <translation>程序在无故障时运行超过 %1 秒。请减少其工作量，或增大 study.seconds。</translation>
    </message>
    <message>
        <source>Without any fault, the program writes more than %1 MiB, or has more than %2 files.</source>
        <translation>程序在无故障时写入超过 %1 MiB，或文件超过 %2 个。</translation>
    </message>
    <message>
        <source>Without any fault, the program crashes (%1). %2
%3</source>
        <translation>程序在无故障时崩溃（%1）。%2
%3</translation>
    </message>
    <message>
        <source>Without any fault, the program exits with the status %1, where 0 means success. %2
%3</source>
        <translation>程序在无故障时以状态码 %1 退出（0 表示成功）。%2
%3</translation>
    </message>
    <message>
        <source>study.outputs names &quot;%1&quot;, which the program does not write.</source>
        <translation>study.outputs 指定了“%1”，但程序并未写入它。</translation>
    </message>
    <message>
        <source>The program writes nothing, so a wrong result could not be seen. Let it print its results.</source>
        <translation>程序没有任何输出，因此无法发现错误的结果。请让它输出结果。</translation>
    </message>
    <message>
        <source>The program computes nothing at run time: the compiler has worked out all of its results. Let them depend on its arguments, or lower study.optimisation.</source>
        <translation>程序在运行时不做任何计算：编译器已算出全部结果。请让结果依赖于命令行参数，或降低 study.optimisation。</translation>
    </message>
    <message>
        <source>The program&apos;s fault-free output, or its way there, varies from run to run, so a fault&apos;s effect could not be told from chance. Seed its random numbers with a constant, and leave times out of the compared outputs.</source>
        <translation>程序无故障时的输出或执行路径每次运行都不同，因此无法区分故障的影响与随机变化。请用常数作为随机数种子，并且不要在被比较的输出中包含时间。</translation>
    </message>
    <message>
        <source>No temporary folder can be made: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>%1 failed:
%2</source>
        <translation>%1 失败：
%2</translation>
    </message>
    <message>
        <source>%1: A source must be C (.c) or LLVM IR (.ll or .bc). Headers are found beside it.</source>
        <translation>%1：源文件必须是 C（.c）或 LLVM IR（.ll 或 .bc）。头文件会在源文件所在的文件夹中查找。</translation>
    </message>
    <message>
        <source>Agent</source>
        <translation>智能体</translation>
    </message>
    <message>
        <source>Agent, over budget</source>
        <translation>智能体（超预算）</translation>
    </message>
    <message>
        <source>BCH</source>
        <translation>BCH</translation>
    </message>
    <message>
        <source>Best plan</source>
        <translation>最优方案</translation>
    </message>
    <message>
        <source>Hamming</source>
        <translation>汉明码</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想保护</translation>
    </message>
    <message>
        <source>Top bits</source>
        <translation>高位</translation>
    </message>
    <message>
        <source>Parity, zeroing</source>
        <translation>奇偶校验并置零</translation>
    </message>
    <message>
        <source>Bit masks</source>
        <translation>位掩码</translation>
    </message>
    <message>
        <source>Planned masks</source>
        <translation>规划的掩码</translation>
    </message>
    <message>
        <source>A bit flips</source>
        <translation>一次位翻转</translation>
    </message>
    <message>
        <source>This network sorts pictures of clothes. Each weight is a word of 32 bits; here is the first one. The curve shows the logits for one picture, and the band what is usual for its class.</source>
        <translation>这个网络对服装图片进行分类。每个权重是一个 32 位的字，这里显示的是第一个。曲线是一张图片的 logit，区间带则是其所属类别的通常范围。</translation>
    </message>
    <message>
        <source>Bit 12 has flipped, low in the fraction. The weight moves in its fourth digit, and the answer stays. Most flips are like this. Click other bits to try them.</source>
        <translation>第 12 位发生了翻转，它位于小数部分的低位。权重只在第四位数字上有变化，结果不变。大多数位翻转都是如此。单击其他位试试看。</translation>
    </message>
    <message>
        <source>Bit 30 is the top of the exponent. It turns a small weight into one of astronomical size, and the logits follow.</source>
        <translation>第 30 位是指数的最高位。它能把一个很小的权重变成天文数字，logit 也随之剧变。</translation>
    </message>
    <message>
        <source>Seula now tries random flips on this picture, and shows one that changes the answer. The logits leave the band of their class. Below the bits you can read how rare such a flip is.</source>
        <translation>Seula 现在对这张图片尝试随机的位翻转，并显示其中改变了结果的一次。logit 偏离了所属类别的区间带。在各个位的下方可以看到这样的位翻转有多罕见。</translation>
    </message>
    <message>
        <source>Layers differ</source>
        <translation>各层不同</translation>
    </message>
    <message>
        <source>80,000 flips, each replayed on one picture. A cell is one bit position of one layer, and its colour says how often a flip there changes the answer. Click a cell to see its trials.</source>
        <translation>80,000 次位翻转，每次都在一张图片上重放。一个单元格对应某一层的某一位，颜色表示该处的位翻转改变结果的频率。单击单元格可查看其试验。</translation>
    </message>
    <message>
        <source>By bit, one position causes almost all failures: the top of the exponent. The low bits of the fraction cause none that these trials could see.</source>
        <translation>按位来看，几乎所有失效都由同一位引起：指数的最高位。在这些试验中，未观察到小数部分的低位引起失效。</translation>
    </message>
    <message>
        <source>By layer, the rates differ less than the sizes do. The ranking shows each layer&apos;s share of all failures, which is what protection should follow.</source>
        <translation>按层来看，各层失效率的差异小于其规模的差异。排名显示各层在全部失效中的占比，保护应以此为依据。</translation>
    </message>
    <message>
        <source>The same network in INT8 has no exponent, so no flip can make a weight huge. Failures are far rarer, and the small first layer stands out.</source>
        <translation>同一网络采用 INT8 时没有指数，因此任何位翻转都不会使权重变得极大。失效少得多，而规模很小的第一层显得尤为突出。</translation>
    </message>
    <message>
        <source>Detect it</source>
        <translation>检测错误</translation>
    </message>
    <message>
        <source>A small supervisor learns from examples to tell when a flip has changed the answer. Its ROC stands beside those of three plain detectors: the closer to the top left, the better.</source>
        <translation>一个小型监督器从示例中学习判断位翻转何时改变了结果。图中是它与三种简单检测器的 ROC：越靠近左上角越好。</translation>
    </message>
    <message>
        <source>A low threshold catches nearly every error, but also raises the alarm on many pictures that are fine. At ten inferences a second, each percent is 360 false alarms an hour.</source>
        <translation>低阈值几乎能检出所有错误，但也会对许多正常的图片报警。按每秒十次推理计，每 1% 的误报率就是每小时 360 次误报。</translation>
    </message>
    <message>
        <source>A high threshold is quiet, and lets errors through. Drag the line in the chart to find your own balance.</source>
        <translation>高阈值很少报警，但会漏检错误。拖动图中的线，找到适合您的平衡点。</translation>
    </message>
    <message>
        <source>Protect it</source>
        <translation>加以保护</translation>
    </message>
    <message>
        <source>Now many bits flip at once. As the bit error rate rises, the accuracy falls to nothing: a few flips in the exponents are enough.</source>
        <translation>现在许多位同时翻转。随着误码率升高，准确率跌至谷底：指数中的几次位翻转就足以造成这种情况。</translation>
    </message>
    <message>
        <source>Only bit 30 of each weight is now kept three times, which takes 6% more memory. The network stands a far higher rate.</source>
        <translation>现在只将每个权重的第 30 位保存三份，内存增加 6%。网络能承受的误码率大大提高。</translation>
    </message>
    <message>
        <source>TMR on bit 30</source>
        <translation>对第 30 位使用 TMR</translation>
    </message>
    <message>
        <source>SEC-DED guards all bits for 12.5% more memory, but fails once two bits of a codeword flip. Protecting the right bits can do as much for less.</source>
        <translation>SEC-DED 以增加 12.5% 的内存保护所有位，但一个码字中只要有两位翻转就无法纠正。选对要保护的位，可以用更小的代价达到同样的效果。</translation>
    </message>
    <message>
        <source>SEC-DED</source>
        <translation>SEC-DED</translation>
    </message>
    <message>
        <source>Lower the voltage</source>
        <translation>降低电压</translation>
    </message>
    <message>
        <source>The perceptron runs on a simulated array near the threshold voltage. With a faster clock, results come too late, and the accuracy collapses.</source>
        <translation>感知机在接近阈值电压的仿真阵列上运行。时钟加快后，运算结果迟到，准确率随之骤降。</translation>
    </message>
    <message>
        <source>Lowering the voltage at a fixed clock does the same, since the gates get slower. It is what saves the energy.</source>
        <translation>保持时钟不变而降低电压也会如此，因为门电路变慢了。而节能靠的正是降低电压。</translation>
    </message>
    <message>
        <source>Three remedies detect late results and drop, delay or speed up what follows. See how much further each lets the voltage fall.</source>
        <translation>三种缓解措施都会检出迟到的结果，并分别丢弃、推迟或加速后续运算。看看每种措施能让电压再降低多少。</translation>
    </message>
    <message>
        <source>Each remedy costs energy of its own. The front joins the points that nothing beats in both accuracy and energy.</source>
        <translation>每种缓解措施自身也要耗能。帕累托前沿连接的是这样一些点：没有其他点在准确率和能耗上同时优于它们。</translation>
    </message>
    <message>
        <source>TMR</source>
        <translation>TMR</translation>
    </message>
    <message>
        <source>Top-k</source>
        <translation>Top-k</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>位</translation>
    </message>
    <message>
        <source>Protected</source>
        <translation>受保护</translation>
    </message>
    <message>
        <source>%1: %2 bits a weight</source>
        <translation>%1：每个权重 %2 位</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>AdamW</source>
        <translation>AdamW</translation>
    </message>
    <message>
        <source>All layers</source>
        <translation>所有层</translation>
    </message>
    <message>
        <source>And (x)</source>
        <translation>对应时钟 (x)</translation>
    </message>
    <message>
        <source>At (V)</source>
        <translation>对应电压 (V)</translation>
    </message>
    <message>
        <source>ROC area</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Sparse autoencoder</source>
        <translation>稀疏自编码器</translation>
    </message>
    <message>
        <source>Each on its own</source>
        <translation>分别扫描</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>BER</source>
        <translation>误码率</translation>
    </message>
    <message>
        <source>BER sweep</source>
        <translation>误码率扫描</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>最优方案</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Biases</source>
        <translation>偏置</translation>
    </message>
    <message>
        <source>Bicubic</source>
        <translation>双三次</translation>
    </message>
    <message>
        <source>Bilinear</source>
        <translation>双线性</translation>
    </message>
    <message>
        <source>Boost</source>
        <translation>升压</translation>
    </message>
    <message>
        <source>Of it, boost</source>
        <translation>其中升压</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Budget</source>
        <translation>预算</translation>
    </message>
    <message>
        <source>Burst across words</source>
        <translation>跨字突发错误</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>One CART tree</source>
        <translation>单棵 CART 树</translation>
    </message>
    <message>
        <source>Equal for each cell</source>
        <translation>各单元格等量</translation>
    </message>
    <message>
        <source>Shared checks</source>
        <translation>共享检查</translation>
    </message>
    <message>
        <source>CIFAR</source>
        <translation>CIFAR</translation>
    </message>
    <message>
        <source>Clamped</source>
        <translation>限幅</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>CNN, three convolutions</source>
        <translation>CNN（三个卷积层）</translation>
    </message>
    <message>
        <source>Cochran&apos;s margin (99%)</source>
        <translation>Cochran 误差限 (99%)</translation>
    </message>
    <message>
        <source>With and without</source>
        <translation>两者对比</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常数</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>已检出</translation>
    </message>
    <message>
        <source>Detector</source>
        <translation>检测器</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Energy (nJ)</source>
        <translation>能耗 (nJ)</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>存储项</translation>
    </message>
    <message>
        <source>Epoch</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Error-free</source>
        <translation>无错误</translation>
    </message>
    <message>
        <source>Errors, biases</source>
        <translation>错误（偏置）</translation>
    </message>
    <message>
        <source>Errors, weights</source>
        <translation>错误（权重）</translation>
    </message>
    <message>
        <source>Every pair</source>
        <translation>所有组合</translation>
    </message>
    <message>
        <source>Execution count alone</source>
        <translation>仅执行次数</translation>
    </message>
    <message>
        <source>Extended</source>
        <translation>扩展版</translation>
    </message>
    <message>
        <source>F2</source>
        <translation>F2</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失效</translation>
    </message>
    <message>
        <source>False alarms, fault-free</source>
        <translation>误报率（无故障）</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>By bit</source>
        <translation>按位</translation>
    </message>
    <message>
        <source>By class</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Codes</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Accumulated upsets</source>
        <translation>累积的翻转事件</translation>
    </message>
    <message>
        <source>Any changed answer</source>
        <translation>任何结果改变</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Best fold</source>
        <translation>最佳折</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元数</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>校验</translation>
    </message>
    <message>
        <source>Codewords</source>
        <translation>码字</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信水平</translation>
    </message>
    <message>
        <source>Chosen confusions</source>
        <translation>选定的混淆</translation>
    </message>
    <message>
        <source>Is used</source>
        <translation>照常使用</translation>
    </message>
    <message>
        <source>chips</source>
        <translation>芯片数</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>抽取次数</translation>
    </message>
    <message>
        <source>faults</source>
        <translation>故障数</translation>
    </message>
    <message>
        <source>folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>trials</source>
        <translation>试验数</translation>
    </message>
    <message>
        <source>Coverage class</source>
        <translation>覆盖率等级</translation>
    </message>
    <message>
        <source>Dangerous inferences</source>
        <translation>危险推理占比</translation>
    </message>
    <message>
        <source>Dangerous share</source>
        <translation>危险占比</translation>
    </message>
    <message>
        <source>Dangerous share on the data</source>
        <translation>数据上的危险占比</translation>
    </message>
    <message>
        <source>Its error</source>
        <translation>延迟表的误差</translation>
    </message>
    <message>
        <source>R² of the delay table</source>
        <translation>延迟表的 R²</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Executed instructions</source>
        <translation>执行的指令数</translation>
    </message>
    <message>
        <source>Element</source>
        <translation>要素</translation>
    </message>
    <message>
        <source>Ended by</source>
        <translation>终止原因</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Error rate</source>
        <translation>错误率</translation>
    </message>
    <message>
        <source>Escapes the code</source>
        <translation>编码未覆盖</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期值</translation>
    </message>
    <message>
        <source>Failure mode</source>
        <translation>失效模式</translation>
    </message>
    <message>
        <source>False alarms an hour</source>
        <translation>每小时误报数</translation>
    </message>
    <message>
        <source>Fault-free accuracy</source>
        <translation>无故障准确率</translation>
    </message>
    <message>
        <source>Faults that would decide</source>
        <translation>判定所需故障数</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能耗</translation>
    </message>
    <message>
        <source>Classes by features</source>
        <translation>类别关系（特征）</translation>
    </message>
    <message>
        <source>Front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Layer and bit</source>
        <translation>按层和位</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>By layer</source>
        <translation>按层</translation>
    </message>
    <message>
        <source>Classes by logits</source>
        <translation>类别关系（logit）</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>后果</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Residual FIT</source>
        <translation>残余 FIT</translation>
    </message>
    <message>
        <source>Resiliency</source>
        <translation>韧性</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>奖励</translation>
    </message>
    <message>
        <source>ROC of the margin</source>
        <translation>间隔的 ROC</translation>
    </message>
    <message>
        <source>ROC of the supervisor</source>
        <translation>监督器的 ROC</translation>
    </message>
    <message>
        <source>Spread by layer</source>
        <translation>逐层传播</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Voltage</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>Hardened executable</source>
        <translation>加固后的可执行文件</translation>
    </message>
    <message>
        <source>Masks as a C header</source>
        <translation>掩码（C 头文件）</translation>
    </message>
    <message>
        <source>Masks as JSON</source>
        <translation>掩码（JSON）</translation>
    </message>
    <message>
        <source>Hardened IR</source>
        <translation>加固后的 IR</translation>
    </message>
    <message>
        <source>Supervisor as ONNX</source>
        <translation>监督器（ONNX）</translation>
    </message>
    <message>
        <source>Tuned network</source>
        <translation>调优后的网络</translation>
    </message>
    <message>
        <source>Fine-tune the model</source>
        <translation>微调模型</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>The first layer</source>
        <translation>第一层</translation>
    </message>
    <message>
        <source>Bit flip</source>
        <translation>位翻转</translation>
    </message>
    <message>
        <source>Flips</source>
        <translation>位翻转数</translation>
    </message>
    <message>
        <source>Accuracy in float32</source>
        <translation>float32 下的准确率</translation>
    </message>
    <message>
        <source>False negative rate</source>
        <translation>假阴性率</translation>
    </message>
    <message>
        <source>Number formats</source>
        <translation>数值格式</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假阳性率</translation>
    </message>
    <message>
        <source>Clock (x)</source>
        <translation>时钟 (x)</translation>
    </message>
    <message>
        <source>Gaussian noise</source>
        <translation>高斯噪声</translation>
    </message>
    <message>
        <source>Genetic</source>
        <translation>遗传算法</translation>
    </message>
    <message>
        <source>Guided</source>
        <translation>引导式</translation>
    </message>
    <message>
        <source>Held-out loss</source>
        <translation>留出集损失</translation>
    </message>
    <message>
        <source>Met there</source>
        <translation>留出集达标</translation>
    </message>
    <message>
        <source>Changed answers</source>
        <translation>改变的结果</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Highest clock (x)</source>
        <translation>最高时钟 (x)</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>ImageNet</source>
        <translation>ImageNet</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图像数</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Interrupted</source>
        <translation>已中断</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Late by the gates</source>
        <translation>迟到（门级仿真）</translation>
    </message>
    <message>
        <source>Late by the table</source>
        <translation>迟到（延迟表）</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Layers over budget</source>
        <translation>超预算的层数</translation>
    </message>
    <message>
        <source>Of it, leakage</source>
        <translation>其中漏电</translation>
    </message>
    <message>
        <source>Least energy (nJ)</source>
        <translation>最低能耗 (nJ)</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>库</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Lowest voltage (V)</source>
        <translation>最低电压 (V)</translation>
    </message>
    <message>
        <source>Top-2 margin</source>
        <translation>Top-2 间隔</translation>
    </message>
    <message>
        <source>Highest tolerable BER</source>
        <translation>最高可容忍误码率</translation>
    </message>
    <message>
        <source>The same, by the lower end</source>
        <translation>同上，按区间下限</translation>
    </message>
    <message>
        <source>Share of upsets</source>
        <translation>翻转事件占比</translation>
    </message>
    <message>
        <source>model, not silicon</source>
        <translation>模型，非芯片实测</translation>
    </message>
    <message>
        <source>No gradient</source>
        <translation>无梯度</translation>
    </message>
    <message>
        <source>Overhead in parameters</source>
        <translation>参数量开销</translation>
    </message>
    <message>
        <source>Random flips</source>
        <translation>随机位翻转数</translation>
    </message>
    <message>
        <source>Raw FIT</source>
        <translation>原始 FIT</translation>
    </message>
    <message>
        <source>Real BER</source>
        <translation>实际误码率</translation>
    </message>
    <message>
        <source>Required accuracy</source>
        <translation>要求的准确率</translation>
    </message>
    <message>
        <source>Ruin</source>
        <translation>终止准确率</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>掩码</translation>
    </message>
    <message>
        <source>Bits hit</source>
        <translation>命中位数</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Bit in word</source>
        <translation>字内位号</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>字</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>达标</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Microseconds an inference</source>
        <translation>单次推理耗时 (µs)</translation>
    </message>
    <message>
        <source>Probability in a mission</source>
        <translation>任务期内的概率</translation>
    </message>
    <message>
        <source>Mitigation</source>
        <translation>缓解措施</translation>
    </message>
    <message>
        <source>MLP, five layers</source>
        <translation>MLP（五层）</translation>
    </message>
    <message>
        <source>MNIST</source>
        <translation>MNIST</translation>
    </message>
    <message>
        <source>MRFF</source>
        <translation>MRFF</translation>
    </message>
    <message>
        <source>MSE</source>
        <translation>MSE</translation>
    </message>
    <message>
        <source>Several bits of a word</source>
        <translation>字内多位翻转</translation>
    </message>
    <message>
        <source>The share of samples whose answer is their label. Without labels, the fault-free answers count as right.</source>
        <translation>结果与标签一致的样本所占的比例。没有标签时，以无故障结果为正确结果。</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>A value that one layer hands to the next. A fault in it lasts for one inference.</source>
        <translation>一层传给下一层的数值。其中的故障只持续一次推理。</translation>
    </message>
    <message>
        <source>A small network that learns by reinforcement which bits to protect, one episode after another.</source>
        <translation>一个小型网络，通过强化学习逐回合地学习应保护哪些位。</translation>
    </message>
    <message>
        <source>ASIL</source>
        <translation>ASIL</translation>
    </message>
    <message>
        <source>Automotive safety integrity level, from A to D. Each sets targets for the SPFM and the PMHF of a whole system.</source>
        <translation>汽车安全完整性等级，从 A 到 D。各等级为整个系统的 SPFM 和 PMHF 设定目标值。</translation>
    </message>
    <message>
        <source>Autoencoder</source>
        <translation>自编码器</translation>
    </message>
    <message>
        <source>A network that learns to reproduce its input through fewer values. Stacked, it starts a classifier.</source>
        <translation>学习用更少的数值重建其输入的网络。堆叠后可用于初始化分类器。</translation>
    </message>
    <message>
        <source>A code that corrects several errors in a codeword.</source>
        <translation>可纠正一个码字中多个错误的编码。</translation>
    </message>
    <message>
        <source>Bit error rate: the probability that a stored bit is wrong. Real memories reach about 1e-12 in an hour, so sweeps are stress tests.</source>
        <translation>存储的某一位出错的概率。实际存储器在一小时内约达到 1e-12，因此扫描属于压力测试。</translation>
    </message>
    <message>
        <source>Raises the voltage of a row of the array for some cycles after a timing error.</source>
        <translation>发生时序错误后，在若干周期内提高阵列中某一行的电压。</translation>
    </message>
    <message>
        <source>The most that may be spent: FIT for a memory, bits for a protection, instructions for a program.</source>
        <translation>允许消耗的上限：对存储器是 FIT，对保护是位数，对程序是指令数。</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>One study of one model on one data set, or of one program, with its settings and results.</source>
        <translation>针对一个模型在一个数据集上，或针对一个程序的一项研究，包括其设置和结果。</translation>
    </message>
    <message>
        <source>Check bits</source>
        <translation>校验位</translation>
    </message>
    <message>
        <source>What a code stores beside the data, to detect or correct errors. They can be upset too.</source>
        <translation>编码为检测或纠正错误而在数据之外存储的位。它们同样可能发生翻转。</translation>
    </message>
    <message>
        <source>A fault is dangerous if it does the chosen harm in any inference before it is scrubbed. Far fewer inferences are dangerous than faults.</source>
        <translation>如果故障在被擦洗之前，在任一次推理中造成了选定的危害，它就是危险故障。危险推理的占比远低于危险故障的占比。</translation>
    </message>
    <message>
        <source>Diagnostic coverage</source>
        <translation>诊断覆盖率</translation>
    </message>
    <message>
        <source>The share of the dangerous failure rate that a code or a supervisor removes. Its class is the highest of 60, 90 and 99% that the interval&apos;s lower end reaches.</source>
        <translation>危险失效率中被编码或监督器消除的比例。其等级取 60%、90% 和 99% 中置信区间下限所达到的最高一档。</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>抽取</translation>
    </message>
    <message>
        <source>One random set of faults at a bit error rate, run on all samples.</source>
        <translation>按某一误码率随机生成的一个故障集，在所有样本上运行。</translation>
    </message>
    <message>
        <source>One pass of training through the data.</source>
        <translation>训练时完整遍历一次数据。</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失效</translation>
    </message>
    <message>
        <source>An inference whose answer differs from the fault-free one, or whose logits are not finite.</source>
        <translation>结果与无故障结果不同，或 logit 为非有限值的一次推理。</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>An alarm although the answer is the fault-free one.</source>
        <translation>结果与无故障结果相同，却发出了报警。</translation>
    </message>
    <message>
        <source>FIT</source>
        <translation>FIT</translation>
    </message>
    <message>
        <source>Failures in time: one in a billion hours. Raw FIT counts all upsets, and residual FIT those that are dangerous and not covered.</source>
        <translation>失效率单位：每十亿小时一次失效。原始 FIT 计入所有翻转事件，残余 FIT 只计入危险且未被覆盖的翻转事件。</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>位翻转</translation>
    </message>
    <message>
        <source>A stored bit that changes from 0 to 1, or back. Bit 0 is the least significant.</source>
        <translation>存储的某一位由 0 变为 1，或由 1 变为 0。第 0 位是最低有效位。</translation>
    </message>
    <message>
        <source>FMEDA</source>
        <translation>FMEDA</translation>
    </message>
    <message>
        <source>Failure modes, effects and diagnostic analysis: a table of each element&apos;s failure modes, with their rates and what covers them.</source>
        <translation>失效模式、影响及诊断分析：以表格列出各要素的失效模式、相应的失效率以及覆盖它们的机制。</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>折</translation>
    </message>
    <message>
        <source>One of the splits of cross-validation. Each supervisor is tested on images that it never saw.</source>
        <translation>交叉验证中的一种划分。每个监督器都在其从未见过的图像上测试。</translation>
    </message>
    <message>
        <source>Many regression trees, which predict from an instruction&apos;s features how often a fault in it corrupts the output.</source>
        <translation>由许多回归树组成，根据指令的特征预测其中的故障导致输出损坏的概率。</translation>
    </message>
    <message>
        <source>A code that corrects one error in a codeword, and makes two worse.</source>
        <translation>可纠正一个码字中一个错误的编码；遇到两个错误时反而会错上加错。</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>置信区间</translation>
    </message>
    <message>
        <source>The range that holds the true value with the stated confidence. It narrows with more trials, and says nothing of other data.</source>
        <translation>以给定置信水平包含真值的范围。试验越多，区间越窄；它不能说明其他数据上的情况。</translation>
    </message>
    <message>
        <source>The network&apos;s raw score for a class. The largest is its answer.</source>
        <translation>网络对某一类别给出的原始得分。得分最高的类别即为其结果。</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>误差限</translation>
    </message>
    <message>
        <source>Of an answer, how far the best logit leads the second. Of a campaign, how close the interval must come to the estimate.</source>
        <translation>对实验而言，指置信区间必须与估计值接近到何种程度。结果的“间隔”则指最大的 logit 领先第二名多少。</translation>
    </message>
    <message>
        <source>The bits of each weight in a layer that a protection covers.</source>
        <translation>一层中每个权重受保护的那些位。</translation>
    </message>
    <message>
        <source>A flip-flop that detects a late result and passes it on late, so that nothing is dropped while time remains.</source>
        <translation>一种触发器，可检出迟到的结果并将其延后传递，只要时间尚有余量就不会丢弃任何内容。</translation>
    </message>
    <message>
        <source>Multi-cell upset</source>
        <translation>多单元翻转</translation>
    </message>
    <message>
        <source>One particle that flips several adjacent cells. Interleaving spreads them over words, so that a code can correct each.</source>
        <translation>一个粒子使多个相邻单元翻转。交织将这些单元分散到不同的字中，使编码能够逐一纠正。</translation>
    </message>
    <message>
        <source>NACC</source>
        <translation>NACC</translation>
    </message>
    <message>
        <source>Normalised accuracy: that with timing errors, divided by that without.</source>
        <translation>归一化准确率：有时序错误时的准确率除以无时序错误时的准确率。</translation>
    </message>
    <message>
        <source>Near-threshold</source>
        <translation>近阈值</translation>
    </message>
    <message>
        <source>A supply voltage close to that at which transistors switch. It saves energy, but gates are slow and differ widely.</source>
        <translation>电源电压接近晶体管的开启电压。这样可以节能，但门电路速度慢，且彼此差异很大。</translation>
    </message>
    <message>
        <source>A logit that is infinite or not a number. It counts as a failure, whatever the answer.</source>
        <translation>为无穷大或非数（NaN）的 logit。无论结果如何，均计为失效。</translation>
    </message>
    <message>
        <source>Normalised undetected timing errors: the share of operations whose late result no detector notices.</source>
        <translation>归一化未检出时序错误：结果迟到且未被任何检测器发现的运算所占的比例。</translation>
    </message>
    <message>
        <source>What a protection adds: memory, or executed instructions and time.</source>
        <translation>保护带来的额外消耗：内存，或执行的指令数和时间。</translation>
    </message>
    <message>
        <source>A stored tensor of the network, such as the weights of one layer.</source>
        <translation>网络中存储的张量，例如某一层的权重。</translation>
    </message>
    <message>
        <source>Parity</source>
        <translation>奇偶校验</translation>
    </message>
    <message>
        <source>One check bit that reveals an odd number of errors. The flagged values are then read as zero.</source>
        <translation>用一个校验位发现奇数个错误。被标记的数值随后按零读出。</translation>
    </message>
    <message>
        <source>PMHF</source>
        <translation>PMHF</translation>
    </message>
    <message>
        <source>Probabilistic metric for random hardware failures: how often an hour a whole system may fail dangerously. A memory contributes its residual rate.</source>
        <translation>随机硬件失效概率度量：整个系统每小时发生危险失效的概率。存储器的贡献量即其残余失效率。</translation>
    </message>
    <message>
        <source>The share of alarms that are raised for real errors. It falls as errors get rarer.</source>
        <translation>由真实错误引发的报警占全部报警的比例。错误越罕见，该值越低。</translation>
    </message>
    <message>
        <source>The share of errors for which the alarm is raised.</source>
        <translation>引发了报警的错误占全部错误的比例。</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Errors caught against false alarms, over all thresholds. The area under it is 0.5 by chance and 1 at best.</source>
        <translation>在所有阈值下，检出的错误与误报之间的关系曲线。曲线下面积在随机猜测时为 0.5，最佳为 1。</translation>
    </message>
    <message>
        <source>A value beyond the range of its number format, which takes the largest code.</source>
        <translation>数值超出其数值格式的范围，因而取最大的编码值。</translation>
    </message>
    <message>
        <source>Scrub</source>
        <translation>擦洗</translation>
    </message>
    <message>
        <source>Reading a memory and writing it back corrected, or loading it anew. It removes the faults so far.</source>
        <translation>读出存储器内容，纠正后写回，或将其重新加载。这会清除此前的故障。</translation>
    </message>
    <message>
        <source>SDC</source>
        <translation>SDC</translation>
    </message>
    <message>
        <source>Silent data corruption: a wrong result with no crash and no alarm. Coverage is the share of them that protection removes.</source>
        <translation>静默数据损坏：结果错误，但既无崩溃也无报警。覆盖率是其中被保护消除的比例。</translation>
    </message>
    <message>
        <source>A code that corrects one error in a codeword and detects two. 64 bits of data take 8 check bits.</source>
        <translation>可纠正一个码字中的一个错误并检出两个错误的编码。64 位数据需要 8 个校验位。</translation>
    </message>
    <message>
        <source>The number from which all random choices follow. The same seed gives the same results.</source>
        <translation>决定所有随机选择的数。种子相同，结果就相同。</translation>
    </message>
    <message>
        <source>SPFM</source>
        <translation>SPFM</translation>
    </message>
    <message>
        <source>Single-point fault metric: 1 less the residual failure rate over the raw one.</source>
        <translation>单点故障度量：1 减去残余失效率与原始失效率之比。</translation>
    </message>
    <message>
        <source>A small network that watches the main one and raises an alarm when a fault has changed its answer.</source>
        <translation>监视主网络的小型网络，在故障改变了主网络的结果时发出报警。</translation>
    </message>
    <message>
        <source>Gives a late result one more cycle, by dropping the next multiplication.</source>
        <translation>通过丢弃下一次乘法，为迟到的结果多留出一个周期。</translation>
    </message>
    <message>
        <source>Timing error</source>
        <translation>时序错误</translation>
    </message>
    <message>
        <source>A result that arrives after the clock&apos;s edge, because the clock is too fast for the voltage.</source>
        <translation>时钟相对于电压过快，致使结果在时钟沿之后才到达。</translation>
    </message>
    <message>
        <source>Triple modular redundancy: three copies of each bit, and a vote.</source>
        <translation>三模冗余：每一位保存三份，并进行表决。</translation>
    </message>
    <message>
        <source>The share of samples whose label is among the five largest logits.</source>
        <translation>标签位于 logit 最大的五个类别之中的样本所占的比例。</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试验</translation>
    </message>
    <message>
        <source>One set of faults on one sample.</source>
        <translation>一个故障集在一个样本上的一次运行。</translation>
    </message>
    <message>
        <source>Upset</source>
        <translation>翻转事件</translation>
    </message>
    <message>
        <source>One event, such as a particle strike, that changes stored bits without harming the chip.</source>
        <translation>改变存储的位但不损伤芯片的单个事件，例如粒子撞击。</translation>
    </message>
    <message>
        <source>Met if even the interval&apos;s upper end is within the budget, not met if even its lower end is beyond it, and else undecided.</source>
        <translation>置信区间的上限也在预算之内则为达标，下限也超出预算则为未达标，否则为待定。</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>归一化</translation>
    </message>
    <message>
        <source>Norms</source>
        <translation>归一化参数</translation>
    </message>
    <message>
        <source>Not met</source>
        <translation>未达标</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>NUTE</source>
        <translation>NUTE</translation>
    </message>
    <message>
        <source>NUTE, high</source>
        <translation>NUTE 上限</translation>
    </message>
    <message>
        <source>NUTE, low</source>
        <translation>NUTE 下限</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>With</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Its bits</source>
        <translation>最优位数</translation>
    </message>
    <message>
        <source>Optimum</source>
        <translation>最优掩码</translation>
    </message>
    <message>
        <source>Known from</source>
        <translation>答案来源</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Other fault-free images</source>
        <translation>其他无故障图像</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>开销</translation>
    </message>
    <message>
        <source>As in the paper</source>
        <translation>论文版</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>部分</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Period, in longest delays</source>
        <translation>周期（最长延迟的倍数）</translation>
    </message>
    <message>
        <source>PMHF contribution (1/h)</source>
        <translation>PMHF 贡献量 (1/h)</translation>
    </message>
    <message>
        <source>Share used</source>
        <translation>占用比例</translation>
    </message>
    <message>
        <source>PMHF target (FIT)</source>
        <translation>PMHF 目标值 (FIT)</translation>
    </message>
    <message>
        <source>Within it</source>
        <translation>是否达标</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Precision at the real prevalence</source>
        <translation>实际发生率下的精确率</translation>
    </message>
    <message>
        <source>Marine Predators</source>
        <translation>海洋捕食者算法</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>预测器</translation>
    </message>
    <message>
        <source>Prior</source>
        <translation>先验</translation>
    </message>
    <message>
        <source>SHA-256 of the program</source>
        <translation>程序的 SHA-256</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Activation range check</source>
        <translation>激活值范围检查</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Rank correlation</source>
        <translation>秩相关系数</translation>
    </message>
    <message>
        <source>Failure rate</source>
        <translation>失效率</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recall under several upsets</source>
        <translation>多次翻转事件下的召回率</translation>
    </message>
    <message>
        <source>Redundancy</source>
        <translation>冗余度</translation>
    </message>
    <message>
        <source>Refined</source>
        <translation>细化</translation>
    </message>
    <message>
        <source>Reloaded</source>
        <translation>重新加载后</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>分类正确</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Safety</source>
        <translation>安全</translation>
    </message>
    <message>
        <source>Same verdict</source>
        <translation>判定一致</translation>
    </message>
    <message>
        <source>Saturated</source>
        <translation>饱和</translation>
    </message>
    <message>
        <source>Scheme</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>SDC rate</source>
        <translation>SDC 率</translation>
    </message>
    <message>
        <source>SDC ratio (%)</source>
        <translation>SDC 比例 (%)</translation>
    </message>
    <message>
        <source>Flips chosen</source>
        <translation>选取方式</translation>
    </message>
    <message>
        <source>Samples of the search</source>
        <translation>搜索样本数</translation>
    </message>
    <message>
        <source>Selection (s)</source>
        <translation>选择耗时 (s)</translation>
    </message>
    <message>
        <source>Errors of several upsets</source>
        <translation>错误（多次翻转事件）</translation>
    </message>
    <message>
        <source>Silent under several upsets</source>
        <translation>静默（多次翻转事件）</translation>
    </message>
    <message>
        <source>SGD with momentum</source>
        <translation>带动量的 SGD</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Share of failures</source>
        <translation>失效占比</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>打乱</translation>
    </message>
    <message>
        <source>Silent</source>
        <translation>静默</translation>
    </message>
    <message>
        <source>Silent, biases</source>
        <translation>静默（偏置）</translation>
    </message>
    <message>
        <source>Silent, weights</source>
        <translation>静默（权重）</translation>
    </message>
    <message>
        <source>Single-cell upset</source>
        <translation>单个单元翻转</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>指令数</translation>
    </message>
    <message>
        <source>Sliced to its outputs</source>
        <translation>按输出切片</translation>
    </message>
    <message>
        <source>Softmax confidence</source>
        <translation>Softmax 置信度</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>SPFM target</source>
        <translation>SPFM 目标值</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stops safely</source>
        <translation>安全停止</translation>
    </message>
    <message>
        <source>Stuck at 0</source>
        <translation>固定为 0</translation>
    </message>
    <message>
        <source>Stuck at 1</source>
        <translation>固定为 1</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判定准确率</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>Delay model</source>
        <translation>延迟模型</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Baselines</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Plans</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Designs</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Chosen flips</source>
        <translation>选定的位翻转</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>极限</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Networks</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>Parent set</source>
        <translation>母集</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>Predictors</source>
        <translation>预测器</translation>
    </message>
    <message>
        <source>Protections</source>
        <translation>保护方案</translation>
    </message>
    <message>
        <source>Schemes</source>
        <translation>方案</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Voltages</source>
        <translation>电压</translation>
    </message>
    <message>
        <source>TE-Drop</source>
        <translation>TE-Drop</translation>
    </message>
    <message>
        <source>More time</source>
        <translation>耗时增幅</translation>
    </message>
    <message>
        <source>True negative rate</source>
        <translation>真阴性率</translation>
    </message>
    <message>
        <source>Top-5</source>
        <translation>Top-5</translation>
    </message>
    <message>
        <source>True positive rate (recall)</source>
        <translation>真阳性率（召回率）</translation>
    </message>
    <message>
        <source>Time saved by transfer</source>
        <translation>迁移节省的时间</translation>
    </message>
    <message>
        <source>Trials a class</source>
        <translation>每类别试验数</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真实</translation>
    </message>
    <message>
        <source>A tuned autoencoder</source>
        <translation>调优后的自编码器</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Undetected</source>
        <translation>未检出</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Uniform over bits</source>
        <translation>按位均匀</translation>
    </message>
    <message>
        <source>Unprotected</source>
        <translation>无保护</translation>
    </message>
    <message>
        <source>Validation error</source>
        <translation>验证错误率</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Wanted</source>
        <translation>所需</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>完整</translation>
    </message>
    <message>
        <source>Widths</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Within 10 points</source>
        <translation>10 个百分点以内</translation>
    </message>
    <message>
        <source>After</source>
        <translation>故障后</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>故障前</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>Worst case</source>
        <translation>最坏情况</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>1 point</source>
        <translation>1 个百分点</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个百分点</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小时</translation>
    </message>
    <message>
        <source>The stored trials of fault set %1 do not add up.</source>
        <translation>故障集 %1 已保存的试验数据不一致。</translation>
    </message>
    <message>
        <source>Campaign %1 is running.</source>
        <translation>实验 %1 正在运行。</translation>
    </message>
    <message>
        <source>This database belongs to another program.</source>
        <translation>此数据库属于其他程序。</translation>
    </message>
    <message>
        <source>A newer Seula wrote this database (format %1; this one reads %2). Please update.</source>
        <translation>此数据库由更新版本的 Seula 写入（格式为 %1，当前版本可读取 %2）。请升级。</translation>
    </message>
    <message>
        <source>%1: There is no such database.</source>
        <translation>%1：该数据库不存在。</translation>
    </message>
    <message>
        <source>%1: There is no campaign %2.</source>
        <translation>%1：实验 %2 不存在。</translation>
    </message>
    <message>
        <source>No sample has run yet.</source>
        <translation>尚未运行任何样本。</translation>
    </message>
    <message>
        <source>%1 samples have run. Without labels there is no accuracy.</source>
        <translation>已运行 %1 个样本。没有标签，无法计算准确率。</translation>
    </message>
    <message>
        <source>Without faults, the network gets %1 of %2 samples right.</source>
        <translation>无故障时，网络在 %2 个样本上的准确率为 %1。</translation>
    </message>
    <message>
        <source>True class</source>
        <translation>真实类别</translation>
    </message>
    <message>
        <source>Fault-free accuracy by class</source>
        <translation>各类别的无故障准确率</translation>
    </message>
    <message>
        <source>study.ber is empty. Give one or more bit error rates from 0 to 1.</source>
        <translation>study.ber 为空。请给出一个或多个 0 至 1 之间的误码率。</translation>
    </message>
    <message>
        <source>study.ber holds %1, but a bit error rate must be between 0 and 1.</source>
        <translation>study.ber 中含有 %1，但误码率必须在 0 至 1 之间。</translation>
    </message>
    <message>
        <source>This sweep has %1 draws over all its rates and layers, and the limit is %2.</source>
        <translation>此扫描在所有误码率和层上共有 %1 次抽取，而上限为 %2。</translation>
    </message>
    <message>
        <source>A shard of a sweep has only pieces of its draws. Merge the shards first.</source>
        <translation>扫描的分片只含各次抽取的一部分。请先合并分片。</translation>
    </message>
    <message>
        <source>BER %1, draw %2</source>
        <translation>误码率 %1，抽取 %2</translation>
    </message>
    <message>
        <source>Share of values with noise</source>
        <translation>含噪数值比例</translation>
    </message>
    <message>
        <source>Bit error rate</source>
        <translation>误码率</translation>
    </message>
    <message>
        <source>Agreement with the fault-free answers</source>
        <translation>与无故障结果的一致率</translation>
    </message>
    <message>
        <source>No trial has finished yet.</source>
        <translation>尚无已完成的试验。</translation>
    </message>
    <message>
        <source>%1 stays within %2 of its fault-free %3 up to %4, where it is %5 (%6 interval: %7).</source>
        <translation>直至%4 时，%1比无故障值 %3 下降不超过 %2，此时为 %5（%6 置信区间：%7）。</translation>
    </message>
    <message>
        <source>%1 falls more than %2 below its fault-free %3 even at %4, to %5 (%6 interval: %7).</source>
        <translation>即使在%4 时，%1也比无故障值 %3 下降超过 %2，降至 %5（%6 置信区间：%7）。</translation>
    </message>
    <message>
        <source>a rate of %1</source>
        <translation>含噪比例为 %1</translation>
    </message>
    <message>
        <source>a BER of %1</source>
        <translation>误码率为 %1</translation>
    </message>
    <message>
        <source>Provisional: %1</source>
        <translation>初步结果：%1</translation>
    </message>
    <message>
        <source>The rate 0 is not drawn.</source>
        <translation>比率为 0 的点未绘出。</translation>
    </message>
    <message>
        <source>Single draws</source>
        <translation>单次抽取</translation>
    </message>
    <message>
        <source>Fault-free less %1</source>
        <translation>无故障值减 %1</translation>
    </message>
    <message>
        <source>Mean, %1 interval</source>
        <translation>均值及 %1 置信区间</translation>
    </message>
    <message>
        <source>Real BER after %1 h</source>
        <translation>%1 小时后的实际误码率</translation>
    </message>
    <message>
        <source>%1 under faults</source>
        <translation>%1（有故障时）</translation>
    </message>
    <message>
        <source>Failures and non-finite outputs</source>
        <translation>失效与非有限值输出</translation>
    </message>
    <message>
        <source>Share of inferences</source>
        <translation>推理占比</translation>
    </message>
    <message>
        <source>Failure rate with faults in one layer at a time</source>
        <translation>逐层注入故障时的失效率</translation>
    </message>
    <message>
        <source>Unchanged answers flagged</source>
        <translation>结果未变时的报警率</translation>
    </message>
    <message>
        <source>Changed answers flagged</source>
        <translation>结果改变时的报警率</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>随机猜测</translation>
    </message>
    <message>
        <source>ROC of the %1 (BER: area)</source>
        <translation>ROC：%1（误码率：AUC）</translation>
    </message>
    <message>
        <source>Supervisor&apos;s decisions</source>
        <translation>监督器的判定</translation>
    </message>
    <message>
        <source>Network, reloaded on an alarm</source>
        <translation>网络（报警时重新加载）</translation>
    </message>
    <message>
        <source>Alarms on unchanged answers</source>
        <translation>结果未变时的报警</translation>
    </message>
    <message>
        <source>Undetected errors</source>
        <translation>未检出的错误</translation>
    </message>
    <message>
        <source>Accuracy of network and supervisor</source>
        <translation>网络与监督器的准确率</translation>
    </message>
    <message>
        <source>What the supervisor catches and misses</source>
        <translation>监督器的检出与漏检</translation>
    </message>
    <message>
        <source>Errors that the supervisor misses peak at %1 of inferences (%2), at the rate %3.</source>
        <translation>监督器漏检的错误在比率为 %3 时达到峰值，占全部推理的 %1（%2）。</translation>
    </message>
    <message>
        <source>Class relations, from feature centroids</source>
        <translation>类别关系（基于特征质心）</translation>
    </message>
    <message>
        <source>Class relations, from mean logits</source>
        <translation>类别关系（基于平均 logit）</translation>
    </message>
    <message>
        <source>Without faults, the answer is &quot;%1&quot;.</source>
        <translation>无故障时，结果为“%1”。</translation>
    </message>
    <message>
        <source>1 faulty word</source>
        <translation>1 个故障字</translation>
    </message>
    <message>
        <source>%1 faulty words</source>
        <translation>%1 个故障字</translation>
    </message>
    <message>
        <source>Masked: with %1, the logits are the same, and the answer stays &quot;%2&quot;.</source>
        <translation>被屏蔽：存在 %1，logit 不变，结果仍为“%2”。</translation>
    </message>
    <message>
        <source>Benign: with %1, the logits move, and the answer stays &quot;%2&quot;.</source>
        <translation>良性：存在 %1，logit 有变化，结果仍为“%2”。</translation>
    </message>
    <message>
        <source>Non-finite: with %1, there is no answer. It was &quot;%2&quot;.</source>
        <translation>非有限值：存在 %1，无法得出结果。原结果为“%2”。</translation>
    </message>
    <message>
        <source>Critical: with %1, the answer changes from &quot;%2&quot; to &quot;%3&quot;.</source>
        <translation>严重：存在 %1，结果由“%2”变为“%3”。</translation>
    </message>
    <message>
        <source>no samples</source>
        <translation>无样本</translation>
    </message>
    <message>
        <source>not measured yet</source>
        <translation>尚未测量</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot;: %3</source>
        <translation>%1“%2”：%3</translation>
    </message>
    <message>
        <source>%1 &quot;%2&quot; (n = %3)</source>
        <translation>%1“%2”（n = %3）</translation>
    </message>
    <message>
        <source>Class (%1 of %2)</source>
        <translation>类别 (%2 个中的 %1 个)</translation>
    </message>
    <message>
        <source>Logit</source>
        <translation>Logit</translation>
    </message>
    <message>
        <source>Bands are one standard deviation about the mean of a class.</source>
        <translation>区间带为类别均值上下各一个标准差。</translation>
    </message>
    <message>
        <source>Fault-free answer</source>
        <translation>无故障结果</translation>
    </message>
    <message>
        <source>Predicted class</source>
        <translation>预测类别</translation>
    </message>
    <message>
        <source>Fault-free</source>
        <translation>无故障</translation>
    </message>
    <message>
        <source>Faulty</source>
        <translation>有故障</translation>
    </message>
    <message>
        <source>Logits, over their classes&apos; mean ± standard deviation</source>
        <translation>Logit 与相应类别的均值 ± 标准差</translation>
    </message>
    <message>
        <source>Triangles lie beyond the axis, as far as %1.</source>
        <translation>三角形表示超出坐标轴范围的值，最远达 %1。</translation>
    </message>
    <message>
        <source>Faulty logits that are NaN or infinite, and not drawn: %1 of %2.</source>
        <translation>有故障时为 NaN 或无穷值而未绘出的 logit：%2 个中的 %1 个。</translation>
    </message>
    <message>
        <source>Sample %1
True class: %2</source>
        <translation>样本 %1
真实类别：%2</translation>
    </message>
    <message>
        <source>Sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>Moved by more than (in root mean squares of the layer&apos;s fault-free output)</source>
        <translation>偏移超过 (以该层无故障输出的均方根为单位)</translation>
    </message>
    <message>
        <source>NaN, Inf</source>
        <translation>NaN、Inf</translation>
    </message>
    <message>
        <source>Share of values</source>
        <translation>数值占比</translation>
    </message>
    <message>
        <source>How far the error has spread</source>
        <translation>错误的传播程度</translation>
    </message>
    <message>
        <source>Other class</source>
        <translation>另一类别</translation>
    </message>
    <message>
        <source>Cosine similarity</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>No verdict: %1</source>
        <translation>无法判定：%1</translation>
    </message>
    <message>
        <source>There is no sample %1: the data have the samples 0 to %2.</source>
        <translation>样本 %1 不存在：数据中的样本为 0 至 %2。</translation>
    </message>
    <message>
        <source>Supervisor: alarm, since a logit is not finite.</source>
        <translation>监督器：报警，因为有 logit 不是有限值。</translation>
    </message>
    <message>
        <source>alarm, and the error is caught</source>
        <translation>报警，错误已检出</translation>
    </message>
    <message>
        <source>alarm, though the answer is the same</source>
        <translation>报警，但结果未变</translation>
    </message>
    <message>
        <source>no alarm, and the error is missed</source>
        <translation>未报警，错误被漏检</translation>
    </message>
    <message>
        <source>no alarm</source>
        <translation>未报警</translation>
    </message>
    <message>
        <source>Supervisor: %1 (score %2, threshold %3).</source>
        <translation>监督器：%1（得分 %2，阈值 %3）。</translation>
    </message>
    <message>
        <source>None of %1 random flips fails on this sample, so fewer than %2 do (95% interval). Try another sample.</source>
        <translation>%1 次随机位翻转均未在此样本上导致失效，因此失效率低于 %2（95% 置信区间）。请尝试其他样本。</translation>
    </message>
    <message>
        <source>About 1 in %1 random flips fails on this sample: %2 of %3 tried (95% interval: %4).</source>
        <translation>在此样本上，约每 %1 次随机位翻转有 1 次导致失效：已尝试 %3 次，其中 %2 次失效（95% 置信区间：%4）。</translation>
    </message>
    <message>
        <source>Campaign %1 has no such trial.</source>
        <translation>实验 %1 中没有该试验。</translation>
    </message>
    <message>
        <source>Campaign %1 has no model to inspect.</source>
        <translation>实验 %1 没有可供检查的模型。</translation>
    </message>
    <message>
        <source>study.budgets may hold %1 numbers at most.</source>
        <translation>study.budgets 最多可含 %1 个数。</translation>
    </message>
    <message>
        <source>The program&apos;s output varies from build to build. It may print an address, or read memory that it has not set.</source>
        <translation>程序的输出每次构建都不同。它可能输出了地址，或读取了未初始化的内存。</translation>
    </message>
    <message>
        <source>The hardened program has another output than the original. It may read memory that it has not set.</source>
        <translation>加固后程序的输出与原程序不同。它可能读取了未初始化的内存。</translation>
    </message>
    <message>
        <source>Genetic, by blocks</source>
        <translation>遗传算法（按基本块）</translation>
    </message>
    <message>
        <source>By measured proneness</source>
        <translation>按实测倾向性</translation>
    </message>
    <message>
        <source>Forest, shared checks</source>
        <translation>随机森林（共享检查）</translation>
    </message>
    <message>
        <source>Refined, shared checks</source>
        <translation>细化（共享检查）</translation>
    </message>
    <message>
        <source>Silent corruptions that protection removes</source>
        <translation>保护所消除的静默数据损坏</translation>
    </message>
    <message>
        <source>What faults do to the original program</source>
        <translation>故障对原程序的影响</translation>
    </message>
    <message>
        <source>The forest was trained on this program, so its predictions look better than they would on a new one.</source>
        <translation>随机森林曾用此程序训练，因此其预测会显得比用于新程序时更准。</translation>
    </message>
    <message>
        <source>More dynamic instructions</source>
        <translation>动态指令增幅</translation>
    </message>
    <message>
        <source>SDC coverage</source>
        <translation>SDC 覆盖率</translation>
    </message>
    <message>
        <source>It comes from faults in the hardened programs, and none has been tried.</source>
        <translation>该值需向加固后的程序注入故障才能得出，而目前尚未注入。</translation>
    </message>
    <message>
        <source>Silent corruption</source>
        <translation>静默数据损坏</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Hang</source>
        <translation>挂起</translation>
    </message>
    <message>
        <source>Share of the faults</source>
        <translation>故障占比</translation>
    </message>
    <message>
        <source>The forest has rated the program&apos;s instructions, which run %1 times in all.</source>
        <translation>随机森林已评估程序的各条指令，这些指令共执行 %1 次。</translation>
    </message>
    <message>
        <source>The forest expects that %1 more instructions remove %2 of the silent corruptions. No fault has tested that.</source>
        <translation>随机森林预计，增加 %1 的指令可消除 %2 的静默数据损坏。这一点尚未经故障注入验证。</translation>
    </message>
    <message>
        <source>%1 of faults corrupt the output silently (%2).</source>
        <translation>%1 的故障导致输出发生静默数据损坏（%2）。</translation>
    </message>
    <message>
        <source>For %1 more instructions, the plan &quot;%2&quot; removes %3 of these (%4).</source>
        <translation>方案“%2”增加 %1 的指令，可消除其中的 %3（%4）。</translation>
    </message>
    <message>
        <source>Measured SDC probability</source>
        <translation>实测 SDC 概率</translation>
    </message>
    <message>
        <source>Equal</source>
        <translation>相等</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Share of the error that the trees remove</source>
        <translation>在各树所消除误差中的占比</translation>
    </message>
    <message>
        <source>The features that the forest leans on most</source>
        <translation>随机森林最依赖的特征</translation>
    </message>
    <message>
        <source>The forest&apos;s prediction against injections</source>
        <translation>随机森林的预测与注入结果对比</translation>
    </message>
    <message>
        <source>This campaign has protected nothing. It needs study.methods and study.budgets.</source>
        <translation>此实验未保护任何指令。需要设置 study.methods 和 study.budgets。</translation>
    </message>
    <message>
        <source>There is no plan &quot;%1&quot;.%2</source>
        <translation>方案“%1”不存在。%2</translation>
    </message>
    <message>
        <source>Campaign %1 is not of the kind instructions.</source>
        <translation>实验 %1 的类型不是 instructions。</translation>
    </message>
    <message>
        <source>Campaign %1 has measured no instruction; see study.site_trials.</source>
        <translation>实验 %1 未测量任何指令；参见 study.site_trials。</translation>
    </message>
    <message>
        <source>A forest needs %1 measured instructions at least, and these campaigns have %2.</source>
        <translation>随机森林至少需要 %1 条已测量的指令，而这些实验只有 %2 条。</translation>
    </message>
    <message>
        <source>%1: The program&apos;s input files must fit into half of study.memory.</source>
        <translation>%1：程序输入文件的总大小不能超过 study.memory 的一半。</translation>
    </message>
    <message>
        <source>Two of the program&apos;s input files are named &quot;%1&quot;.</source>
        <translation>程序有两个输入文件都名为“%1”。</translation>
    </message>
    <message>
        <source>A program can have %1 input files at most.</source>
        <translation>一个程序最多可有 %1 个输入文件。</translation>
    </message>
    <message>
        <source>study.sources needs one file at least.</source>
        <translation>study.sources 至少需要一个文件。</translation>
    </message>
    <message>
        <source>%1: A source may have %2 MiB at most.</source>
        <translation>%1：源文件不能超过 %2 MiB。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a whole number from 0 to %3, not &quot;%4&quot;.</source>
        <translation>第 %1 行：%2 必须是 0 至 %3 之间的整数，不能为“%4”。</translation>
    </message>
    <message>
        <source>Line %1: %2 must be a number from 0 to %3, not &quot;%4&quot;.</source>
        <translation>第 %1 行：%2 必须是 0 至 %3 之间的数，不能为“%4”。</translation>
    </message>
    <message>
        <source>A delay table needs the column delay, and one or more of activation_bits (0 to 8), weight_bits (0 to 8) and carry_bits (0 to 24). Its first row has: %1.</source>
        <translation>延迟表需要 delay 列，以及 activation_bits（0 至 8）、weight_bits（0 至 8）和 carry_bits（0 至 24）中的至少一列。其首行为：%1。</translation>
    </message>
    <message>
        <source>Line %1 gives a second delay for %2.</source>
        <translation>第 %1 行重复给出了 %2 的延迟。</translation>
    </message>
    <message>
        <source>It has no delay for %1. It needs one for every width from 0 to 8, and every chain from 0 to 24.</source>
        <translation>缺少 %1 的延迟。0 至 8 的每种位宽和 0 至 24 的每种进位链长度都需要有延迟值。</translation>
    </message>
    <message>
        <source>All its delays are 0. One at least must be above 0.</source>
        <translation>其中的延迟全为 0。至少须有一个大于 0。</translation>
    </message>
    <message>
        <source>A near-threshold campaign needs the key &quot;model.path&quot;, or study.network = &quot;tuned&quot;.</source>
        <translation>近阈值实验需要键“model.path”，或 study.network = &quot;tuned&quot;。</translation>
    </message>
    <message>
        <source>%1: The network has no convolution or linear layer that the array could run.</source>
        <translation>%1：网络中没有可在阵列上运行的卷积层或线性层。</translation>
    </message>
    <message>
        <source>There is no network &quot;%1&quot;.%2</source>
        <translation>网络“%1”不存在。%2</translation>
    </message>
    <message>
        <source>This campaign has trained no such network. One with study.network = &quot;tuned&quot; does, after its search.</source>
        <translation>此实验未训练出该网络。设置了 study.network = &quot;tuned&quot; 的实验才会在搜索结束后训练网络。</translation>
    </message>
    <message>
        <source>No operating point has been tried yet.</source>
        <translation>尚未尝试任何工作点。</translation>
    </message>
    <message>
        <source>No operating point keeps %1 accuracy on every chip. The best is %2 at %3, with %4.</source>
        <translation>没有任何工作点能在每个芯片上都保持 %1 的准确率。最好的是“%2”（%3），准确率为 %4。</translation>
    </message>
    <message>
        <source>%1 over %2 chips</source>
        <translation>%1，基于 %2 个芯片</translation>
    </message>
    <message>
        <source>one chip</source>
        <translation>单个芯片</translation>
    </message>
    <message>
        <source>%1 at %2 takes the least energy that keeps %3 accuracy: %4 nJ an inference, for %5 (%6).</source>
        <translation>在保持 %3 准确率的前提下，“%1”（%2）能耗最低：每次推理 %4 nJ，准确率为 %5（%6）。</translation>
    </message>
    <message>
        <source>These figures come from a model with stated parameters (see the assumptions), not from silicon.</source>
        <translation>这些数值来自参数已列明的模型（见“假设”），并非芯片实测。</translation>
    </message>
    <message>
        <source>Without labels, the error-free answers count as right.</source>
        <translation>没有标签，因此将无错误时的结果视为正确。</translation>
    </message>
    <message>
        <source>They rest on only %1 samples.</source>
        <translation>这些数值仅基于 %1 个样本。</translation>
    </message>
    <message>
        <source>Weights that do not run on the array, and so have no errors and no energy: %1, such as %2.</source>
        <translation>有 %1 个权重张量不在阵列上运行，因此不产生错误，也不计能耗，例如 %2。</translation>
    </message>
    <message>
        <source>From a model with stated parameters, not from silicon.</source>
        <translation>来自参数已列明的模型，并非芯片实测。</translation>
    </message>
    <message>
        <source>study.frequencies needs one frequency at least.</source>
        <translation>study.frequencies 至少需要一个频率。</translation>
    </message>
    <message>
        <source>study.mitigations needs one at least of: %1.</source>
        <translation>study.mitigations 至少需要以下之一：%1。</translation>
    </message>
    <message>
        <source>No mitigation</source>
        <translation>无缓解措施</translation>
    </message>
    <message>
        <source>%1 V and %2x</source>
        <translation>%1 V、%2x</translation>
    </message>
    <message>
        <source>Supply voltage (V)</source>
        <translation>电源电压 (V)</translation>
    </message>
    <message>
        <source>Clock (times the error-free one)</source>
        <translation>时钟 (无错误时钟的倍数)</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>要求值</translation>
    </message>
    <message>
        <source>A triangle at the bottom: none was seen.</source>
        <translation>底部的三角形表示未观察到。</translation>
    </message>
    <message>
        <source>Energy an inference (nJ)</source>
        <translation>单次推理能耗 (nJ)</translation>
    </message>
    <message>
        <source>TE-Drop and MRFF take the same energy, so one curve hides the other.</source>
        <translation>TE-Drop 与 MRFF 的能耗相同，因此两条曲线重合。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Least energy that keeps the accuracy</source>
        <translation>保持准确率的最低能耗</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Late results</source>
        <translation>迟到的结果</translation>
    </message>
    <message>
        <source>Where results are late</source>
        <translation>迟到结果的分布</translation>
    </message>
    <message>
        <source>Where results are late: the first chip at %1 (%2)</source>
        <translation>迟到结果的分布：第一个芯片，%1（%2）</translation>
    </message>
    <message>
        <source>Accuracy over the error-free one, at %1 V</source>
        <translation>%1 V 下的准确率与无错误时之比</translation>
    </message>
    <message>
        <source>Undetected errors for each operation</source>
        <translation>每次运算的未检出错误数</translation>
    </message>
    <message>
        <source>Accuracy against energy</source>
        <translation>准确率与能耗的关系</translation>
    </message>
    <message>
        <source>Accuracy over the error-free one, at %1x</source>
        <translation>%1x 下的准确率与无错误时之比</translation>
    </message>
    <message>
        <source>Energy at %1 V</source>
        <translation>%1 V 下的能耗</translation>
    </message>
    <message>
        <source>%1: Tuning needs %2 samples at least, beside the held-out ones.</source>
        <translation>%1：除留出样本外，调优至少还需要 %2 个样本。</translation>
    </message>
    <message>
        <source>Default design</source>
        <translation>默认设计</translation>
    </message>
    <message>
        <source>Random search</source>
        <translation>随机搜索</translation>
    </message>
    <message>
        <source>Designs tried</source>
        <translation>已尝试的设计数</translation>
    </message>
    <message>
        <source>Best score so far</source>
        <translation>当前最佳得分</translation>
    </message>
    <message>
        <source>Validation error plus weighted energy, at %1 (%2)</source>
        <translation>%1 下的验证错误率与加权能耗之和（%2）</translation>
    </message>
    <message>
        <source>hidden layers of %1 (%2)</source>
        <translation>隐藏层宽度为 %1（%2）</translation>
    </message>
    <message>
        <source>The network has %1.</source>
        <translation>该网络的%1。</translation>
    </message>
    <message>
        <source>The best of %1 designs so far has %2, and gets %3 of %4 validation samples wrong under timing errors.</source>
        <translation>目前 %1 个设计中的最佳者，其%2；存在时序错误时，它在 %4 个验证样本上的错误率为 %3。</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的数值分布</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>Other layers</source>
        <translation>其他层</translation>
    </message>
    <message>
        <source>With the agent&apos;s mask</source>
        <translation>使用智能体的掩码</translation>
    </message>
    <message>
        <source>Without transfer</source>
        <translation>无迁移</translation>
    </message>
    <message>
        <source>With transfer</source>
        <translation>有迁移</translation>
    </message>
    <message>
        <source>Faults in one layer at a time, on the search&apos;s images</source>
        <translation>逐层注入故障（基于搜索所用图像）</translation>
    </message>
    <message>
        <source>Accuracy at its end</source>
        <translation>回合结束时的准确率</translation>
    </message>
    <message>
        <source>The band reaches from the required accuracy to the fault-free one.</source>
        <translation>区间带从要求的准确率延伸至无故障准确率。</translation>
    </message>
    <message>
        <source>Required, up to fault-free</source>
        <translation>要求值至无故障值</translation>
    </message>
    <message>
        <source>The agent&apos;s accuracy by episode</source>
        <translation>智能体各回合的准确率</translation>
    </message>
    <message>
        <source>Its reward</source>
        <translation>智能体的奖励</translation>
    </message>
    <message>
        <source>Sum of rewards</source>
        <translation>奖励总和</translation>
    </message>
    <message>
        <source>Training time</source>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>Seconds on one core</source>
        <translation>单核耗时 (s)</translation>
    </message>
    <message>
        <source>The requirement of %1 accuracy with a deviation of at most %2 is not met in %3 of %4 layers.</source>
        <translation>%4 层中有 %3 层未满足准确率达到 %1 且标准差不超过 %2 的要求。</translation>
    </message>
    <message>
        <source>In %1 of them every mask was tried, and none meets it.</source>
        <translation>其中 %1 层已尝试所有掩码，均不满足要求。</translation>
    </message>
    <message>
        <source>The best that was reached in the worst, %1, is %2 with the mask %3.</source>
        <translation>最差的一层为 %1，其最好结果为 %2，所用掩码为 %3。</translation>
    </message>
    <message>
        <source>On the held-out images and draws, the agent&apos;s mask misses the required accuracy in: %1.</source>
        <translation>在留出的图像和抽取上，智能体的掩码在以下层未达到要求的准确率：%1。</translation>
    </message>
    <message>
        <source>Campaign %1 has no masks of the scheme &quot;%2&quot;.%3</source>
        <translation>实验 %1 没有方案“%2”的掩码。%3</translation>
    </message>
    <message>
        <source>Measuring how each layer takes faults.</source>
        <translation>正在测量各层对故障的耐受程度。</translation>
    </message>
    <message>
        <source>The agent has chosen the masks of %1 of %2 layers.</source>
        <translation>智能体已为 %2 层中的 %1 层选定掩码。</translation>
    </message>
    <message>
        <source>Trying the schemes on images and faults that the search never saw.</source>
        <translation>正在用搜索中未出现过的图像和故障测试各方案。</translation>
    </message>
    <message>
        <source>ideal protection</source>
        <translation>理想保护</translation>
    </message>
    <message>
        <source>%1, %2 more memory</source>
        <translation>%1，内存增加 %2</translation>
    </message>
    <message>
        <source>%1 at a BER of %2, with %3 protected bits a weight (%4): %5 accuracy (%6 interval: %7), against %8 for the top bits at %9</source>
        <translation>%1（%4）：误码率为 %2、每个权重保护 %3 位时，准确率为 %5（%6 置信区间：%7）；相比之下，高位方案为 %8，每个权重保护 %9</translation>
    </message>
    <message>
        <source>%1 bits, and %2 without faults.</source>
        <translation>%1 位；无故障时为 %2。</translation>
    </message>
    <message>
        <source>Masks have ideal protection: their bits never flip.</source>
        <translation>掩码采用理想保护：所选的位永不翻转。</translation>
    </message>
    <message>
        <source>Extra memory</source>
        <translation>额外内存</translation>
    </message>
    <message>
        <source>Each counts as one extra bit.</source>
        <translation>每个受保护位计为一个额外位。</translation>
    </message>
    <message>
        <source>Accuracy under faults</source>
        <translation>有故障时的准确率</translation>
    </message>
    <message>
        <source>Accuracy for the memory, at a BER of %1</source>
        <translation>误码率为 %1 时准确率与内存的关系</translation>
    </message>
    <message>
        <source>Real codes on whole words</source>
        <translation>对整字使用实际编码</translation>
    </message>
    <message>
        <source>study.ber needs a bit error rate above 0.</source>
        <translation>study.ber 需要一个大于 0 的误码率。</translation>
    </message>
    <message>
        <source>study.bits_per_weight and study.redundancy both set the budget. Leave one of them out.</source>
        <translation>study.bits_per_weight 和 study.redundancy 都用于设置预算。请去掉其中一个。</translation>
    </message>
    <message>
        <source>Without a search, study.masks has to give the masks to evaluate.</source>
        <translation>不进行搜索时，必须由 study.masks 给出要评估的掩码。</translation>
    </message>
    <message>
        <source>A search needs two samples at least: one to search on, and one to test on.</source>
        <translation>搜索至少需要两个样本：一个用于搜索，一个用于测试。</translation>
    </message>
    <message>
        <source>The fault list has no header with the columns Layer, TensorIndex and Bit (or layer, index and bit).</source>
        <translation>故障列表缺少含有 Layer、TensorIndex 和 Bit（或 layer、index 和 bit）列的表头。</translation>
    </message>
    <message>
        <source>The %1 &quot;%2&quot; is not a whole number from 0 to %3.</source>
        <translation>%1“%2”不是 0 至 %3 之间的整数。</translation>
    </message>
    <message>
        <source>index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>The index &quot;%1&quot; does not fit the shape %2.</source>
        <translation>索引“%1”与形状 %2 不符。</translation>
    </message>
    <message>
        <source>index %1: its position</source>
        <translation>索引 %1 中的位置</translation>
    </message>
    <message>
        <source>There are more cells than the header has. An index with commas needs quotes around it.</source>
        <translation>单元格数多于表头的列数。含逗号的索引需要加引号。</translation>
    </message>
    <message>
        <source>bit</source>
        <translation>位</translation>
    </message>
    <message>
        <source>sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>The mask &quot;%1&quot; is not a hexadecimal number from 0x0 to 0x%2.</source>
        <translation>掩码“%1”不是 0x0 至 0x%2 之间的十六进制数。</translation>
    </message>
    <message>
        <source>The model has no layer &quot;%1&quot;.%2</source>
        <translation>模型中没有层“%1”。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not among the kinds of parameter in faults.targets.</source>
        <translation>“%1”不属于 faults.targets 中的参数类型。</translation>
    </message>
    <message>
        <source>The fault list has no rows below its header.</source>
        <translation>故障列表在表头之下没有数据行。</translation>
    </message>
    <message>
        <source>Either all rows name a sample or none does, and those of a fault set name the same.</source>
        <translation>各行要么都指定样本，要么都不指定；同一故障集的各行必须指定同一样本。</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
    <message>
        <source>%1 listed faults fail %2 of %3 trials (%4 interval over faults: %5).</source>
        <translation>所列的 %1 个故障使 %3 次试验中的 %2 失效（按故障计的 %4 置信区间：%5）。</translation>
    </message>
    <message>
        <source>So far, %1 listed faults fail %2 of %3 trials (%4 interval over faults: %5).</source>
        <translation>到目前为止，所列的 %1 个故障使 %3 次试验中的 %2 失效（按故障计的 %4 置信区间：%5）。</translation>
    </message>
    <message>
        <source>Sampling by cells needs a trial for each of the %1 cells, but study.trials is %2.</source>
        <translation>按单元格抽样要求 %1 个单元格各有至少一次试验，但 study.trials 为 %2。</translation>
    </message>
    <message>
        <source>No %4 caused a failure in %1 trials: the failure rate is below %2 (%3 interval).</source>
        <translation>在 %1 次试验中，%4均未导致失效：失效率低于 %2（%3 置信区间）。</translation>
    </message>
    <message>
        <source>A random %5 fails %1 of inferences (%2 interval: %3, from %4 trials).</source>
        <translation>单个随机%5使 %1 的推理失效（%2 置信区间：%3，基于 %4 次试验）。</translation>
    </message>
    <message>
        <source>flip</source>
        <translation>位翻转</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Sampling by cells takes no account of error rates. Use uniform sampling with memory.spread.</source>
        <translation>按单元格抽样不考虑误码率的差异。使用 memory.spread 时请采用均匀抽样。</translation>
    </message>
    <message>
        <source>Without any fault, the network gets only %1 of %2 random samples right, which is near chance (%3). Results will say little. Likely causes: a wrong preset, mean or std; a wrong image size; labels in another order than the outputs; an untrained network; or too coarse a number format.</source>
        <translation>无故障时，网络在 %2 个随机样本中只正确分类了 %1 个，接近随机猜测的水平（%3），结果的参考价值很小。可能的原因：预设、均值或标准差有误；图像尺寸有误；标签顺序与输出不一致；网络未经训练；或数值格式精度过低。</translation>
    </message>
    <message>
        <source>model.input must hold whole numbers, such as [3, 224, 224].</source>
        <translation>model.input 必须由整数组成，例如 [3, 224, 224]。</translation>
    </message>
    <message>
        <source>data.classes has %1 names, but there are %2 classes.</source>
        <translation>data.classes 有 %1 个名称，但类别有 %2 个。</translation>
    </message>
    <message>
        <source>top-2 margin</source>
        <translation>Top-2 间隔</translation>
    </message>
    <message>
        <source>Below chance, changed answers look surer.</source>
        <translation>低于随机猜测线时，表示改变后的结果反而显得更确定。</translation>
    </message>
    <message>
        <source>supervisor</source>
        <translation>监督器</translation>
    </message>
    <message>
        <source>The filter &quot;%1&quot; in faults.layers matches nothing among the targets.%2</source>
        <translation>faults.layers 中的筛选条件“%1”与任何目标都不匹配。%2</translation>
    </message>
    <message>
        <source>faults.layers is empty, and so matches nothing. Leave it out for all layers.</source>
        <translation>faults.layers 为空，因此不匹配任何层。如需所有层，请去掉该键。</translation>
    </message>
    <message>
        <source>memory.interleave is %1, which does not divide the %2 words of an entry.</source>
        <translation>memory.interleave 为 %1，不能整除每个存储项的字数 %2。</translation>
    </message>
    <message>
        <source>faults.width is %1, but a memory word has %2 bits.</source>
        <translation>faults.width 为 %1，但一个存储字只有 %2 位。</translation>
    </message>
    <message>
        <source>Gaussian noise changes whole values, so faults.bits does not apply. Leave it out.</source>
        <translation>高斯噪声改变的是整个数值，因此 faults.bits 不适用。请去掉该键。</translation>
    </message>
    <message>
        <source>The bit %1 in %3 matches nothing: the targets have the bits 0 to %2.</source>
        <translation>%3 中的第 %1 位不存在：目标只有第 0 至 %2 位。</translation>
    </message>
    <message>
        <source>%1 is empty, and so matches nothing. Leave it out for all bits.</source>
        <translation>%1 为空，因此不匹配任何位。如需所有位，请去掉该键。</translation>
    </message>
    <message>
        <source>The model has nothing of the kinds that faults.targets names.</source>
        <translation>模型中没有 faults.targets 所指定类型的目标。</translation>
    </message>
    <message>
        <source>memory.word_bits is %1, too few for the %2 bits of a value in %3.</source>
        <translation>memory.word_bits 为 %1，容纳不下 %3 中一个数值的 %2 位。</translation>
    </message>
    <message>
        <source>It is not JSON: %1.</source>
        <translation>不是有效的 JSON：%1。</translation>
    </message>
    <message>
        <source>It has no object &quot;masks&quot;, with a mask for each layer&apos;s name.</source>
        <translation>缺少按层名给出掩码的对象“masks”。</translation>
    </message>
    <message>
        <source>Its masks are for %1, and the parameters are %2. Set faults.format.</source>
        <translation>其掩码适用于 %1，而参数的格式为 %2。请设置 faults.format。</translation>
    </message>
    <message>
        <source>The mask of %1 is &quot;%2&quot;. Write it as 0xC0, 0b11000000 or 192.</source>
        <translation>%1 的掩码为“%2”。请写成 0xC0、0b11000000 或 192 的形式。</translation>
    </message>
    <message>
        <source>The mask %1 of %2 has more than its %3 bits.</source>
        <translation>%2 的掩码 %1 超出了其 %3 位的位宽。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no name with a mask, such as conv1.weight = 0xC0.</source>
        <translation>“%1”不是名称加掩码的形式，例如 conv1.weight = 0xC0。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of the parameters that faults hit.%2</source>
        <translation>“%1”不是故障所作用的参数。%2</translation>
    </message>
    <message>
        <source>%1 has two masks.</source>
        <translation>%1 有两个掩码。</translation>
    </message>
    <message>
        <source>A code guards bits, and Gaussian noise changes whole values. Choose another fault model.</source>
        <translation>编码保护的是位，而高斯噪声改变的是整个数值。请选择其他故障模型。</translation>
    </message>
    <message>
        <source>Bits are chosen for protection, but no code. Set protection.code, or leave them out.</source>
        <translation>已选择要保护的位，但未选择编码。请设置 protection.code，或去掉这些位。</translation>
    </message>
    <message>
        <source>protection.bits and protection.masks both choose bits. Leave one of them out.</source>
        <translation>protection.bits 和 protection.masks 都用于选择位。请去掉其中一个。</translation>
    </message>
    <message>
        <source>A code guards parameters, and faults.targets names none.</source>
        <translation>编码保护的是参数，而 faults.targets 未指定任何参数。</translation>
    </message>
    <message>
        <source>The protection is ideal: its bits never flip, and it has no check bits that could.</source>
        <translation>采用的是理想保护：受保护的位永不翻转，也没有可能翻转的校验位。</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 个字</translation>
    </message>
    <message>
        <source>%1 %2, bit %3</source>
        <translation>%1 %2，第 %3 位</translation>
    </message>
    <message>
        <source>%1 %2, %3 bits</source>
        <translation>%1 %2，共 %3 位</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>Whole value</source>
        <translation>整个数值</translation>
    </message>
    <message>
        <source>Bit (0 is the least significant)</source>
        <translation>位 (0 为最低有效位)</translation>
    </message>
    <message>
        <source>Failure rate by layer and bit</source>
        <translation>按层和位统计的失效率</translation>
    </message>
    <message>
        <source>Failure rate by layer and class</source>
        <translation>按层和类别统计的失效率</translation>
    </message>
    <message>
        <source>Failure rate by layer</source>
        <translation>各层的失效率</translation>
    </message>
    <message>
        <source>Failure rate by bit</source>
        <translation>每一位的失效率</translation>
    </message>
    <message>
        <source>A %1 campaign is about faults in parameters. Take activations and inputs out of faults.targets.</source>
        <translation>%1 实验针对的是参数中的故障。请从 faults.targets 中去掉 activations 和 inputs。</translation>
    </message>
    <message>
        <source>Nothing is converted to uint8. Leave faults.format out for a model that stores it.</source>
        <translation>不支持转换为 uint8。对于以该格式存储的模型，请去掉 faults.format。</translation>
    </message>
    <message>
        <source>There are too few images a class: the network gets typically %1 right, and %2 are the least for learning and testing its pattern.</source>
        <translation>每个类别的图像太少：网络通常只能正确分类 %1 张，而学习和测试一个类别的模式至少需要 %2 张。</translation>
    </message>
    <message>
        <source>%1 of %2 classes have no image that the network gets right, and so no rows.</source>
        <translation>%2 个类别中有 %1 个没有被网络正确分类的图像，因此没有数据行。</translation>
    </message>
    <message>
        <source>The images allow %1 of the %2 rows: a class has at most four for each image that the network gets right.</source>
        <translation>现有图像只够生成所需 %2 行中的 %1 行：在每个类别中，每张被网络正确分类的图像最多生成四行。</translation>
    </message>
    <message>
        <source>There are no biases to hit, so all faults are in weights.</source>
        <translation>没有可注入故障的偏置，因此所有故障都位于权重中。</translation>
    </message>
    <message>
        <source>The budget of %1 trials gave %2 of %3 errors in weights, %4 of %5 in biases and %6 silent faults. Classes that lack errors: %7.</source>
        <translation>在 %1 次试验的预算内，得到权重错误 %2 个（需要 %3 个）、偏置错误 %4 个（需要 %5 个）和静默故障 %6 个。错误数不足的类别有 %7 个。</translation>
    </message>
    <message>
        <source>Fold %1 has no rows left for training or for validation. Use more data, rows or budget, or fewer folds.</source>
        <translation>第 %1 折没有剩余的行可用于训练或验证。请增加数据、行数或预算，或减少折数。</translation>
    </message>
    <message>
        <source>The supervisor&apos;s loss is no longer finite. Try another seed.</source>
        <translation>监督器的损失已不是有限值。请尝试其他种子。</translation>
    </message>
    <message>
        <source>The network gets only %1 samples right, and a supervisor needs %2 for each fold. Use more data or fewer folds.</source>
        <translation>网络只正确分类了 %1 个样本，而监督器每折需要 %2 个。请增加数据或减少折数。</translation>
    </message>
    <message>
        <source>No flip within the budget of %1 trials changed an answer and left its logits finite, so there is nothing to learn from. Raise study.budget, or let faults hit higher bits.</source>
        <translation>在 %1 次试验的预算内，没有任何位翻转既改变了结果又使 logit 保持为有限值，因此没有可供学习的数据。请增大 study.budget，或让故障作用于更高的位。</translation>
    </message>
    <message>
        <source>The supervisor was trained in the format %1, and may do worse in another.</source>
        <translation>监督器是在 %1 格式下训练的，用于其他格式时效果可能变差。</translation>
    </message>
    <message>
        <source>The supervisor watches %1, which is different here. Check model.input.</source>
        <translation>监督器所监视的 %1 在此处有所不同。请检查 model.input。</translation>
    </message>
    <message>
        <source>Softmax</source>
        <translation>Softmax</translation>
    </message>
    <message>
        <source>Range check</source>
        <translation>范围检查</translation>
    </message>
    <message>
        <source>Correct and silent rows flagged</source>
        <translation>正确行与静默行的报警率</translation>
    </message>
    <message>
        <source>Errors flagged</source>
        <translation>错误的报警率</translation>
    </message>
    <message>
        <source>The band reaches from the worst fold to the best.</source>
        <translation>区间带从最差的一折延伸至最佳的一折。</translation>
    </message>
    <message>
        <source>ROC and its area, with the folds&apos; range</source>
        <translation>ROC 与 AUC（含各折范围）</translation>
    </message>
    <message>
        <source>False alarms a fault-free inference</source>
        <translation>无故障推理的误报率</translation>
    </message>
    <message>
        <source>Recall against false alarms on all fault-free inputs</source>
        <translation>召回率与全部无故障输入上误报率的关系</translation>
    </message>
    <message>
        <source>Threshold (log-odds)</source>
        <translation>阈值 (对数几率)</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>报警率</translation>
    </message>
    <message>
        <source>Silent faults</source>
        <translation>静默故障</translation>
    </message>
    <message>
        <source>Alarms at each threshold</source>
        <translation>各阈值下的报警率</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>Same</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>No alarm</source>
        <translation>未报警</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Accuracy by epoch, with the folds&apos; range</source>
        <translation>各轮次的准确率（含各折范围）</translation>
    </message>
    <message>
        <source>Loss by epoch, with the folds&apos; range</source>
        <translation>各轮次的损失（含各折范围）</translation>
    </message>
    <message>
        <source>Cross-entropy (nats)</source>
        <translation>交叉熵 (nat)</translation>
    </message>
    <message>
        <source>Finding the samples that the network gets right.</source>
        <translation>正在查找网络能正确分类的样本。</translation>
    </message>
    <message>
        <source>No ROC yet: %1 of %2 errors are collected, from %3 random flips.</source>
        <translation>尚无 ROC：已通过 %3 次随机位翻转收集到所需 %2 个错误中的 %1 个。</translation>
    </message>
    <message>
        <source>No fold has both errors and other rows to test on, so there is no ROC.</source>
        <translation>没有任何一折同时含有可供测试的错误行和其他行，因此没有 ROC。</translation>
    </message>
    <message>
        <source>The supervisor catches %1 of the errors (%2 interval: %3) at %4 false alarms on fault-free inputs; its ROC area is %5 ± %6.</source>
        <translation>在无故障输入上的误报率为 %4 时，监督器可检出 %1 的错误（%2 置信区间：%3）；其 AUC 为 %5 ± %6。</translation>
    </message>
    <message>
        <source>Control with shuffled labels: %1</source>
        <translation>打乱标签的对照：%1</translation>
    </message>
    <message>
        <source>The threshold rests on %1 validation images, too few to keep false alarms within %2.</source>
        <translation>阈值仅基于 %1 张验证图像，不足以将误报率控制在 %2 以内。</translation>
    </message>
    <message>
        <source>%1 folds need at least %2 samples, and the data have %3.</source>
        <translation>%1 折至少需要 %2 个样本，而数据只有 %3 个。</translation>
    </message>
    <message>
        <source>autoencoder.widths must hold 1 to %1 whole numbers, such as [256, 128].</source>
        <translation>autoencoder.widths 必须含有 1 至 %1 个整数，例如 [256, 128]。</translation>
    </message>
    <message>
        <source>An autoencoder is trained by Adam and without faults. For study.optimiser or study.fault_ber, fine-tune it afterwards.</source>
        <translation>自编码器使用 Adam 训练，且不注入故障。如需使用 study.optimiser 或 study.fault_ber，请在训练后再微调。</translation>
    </message>
    <message>
        <source>Epoch of the stage</source>
        <translation>阶段内轮次</translation>
    </message>
    <message>
        <source>The layer %1 is being trained on its own.</source>
        <translation>正在单独训练层 %1。</translation>
    </message>
    <message>
        <source>Each layer on its own</source>
        <translation>逐层预训练</translation>
    </message>
    <message>
        <source>Training samples</source>
        <translation>训练样本</translation>
    </message>
    <message>
        <source>Held-out samples</source>
        <translation>留出样本</translation>
    </message>
    <message>
        <source>After epoch %1, the network gets %2 of %3 held-out samples right.</source>
        <translation>第 %1 轮后，网络在 %3 个留出样本上的准确率为 %2。</translation>
    </message>
    <message>
        <source>No epoch has finished yet.</source>
        <translation>尚无已完成的轮次。</translation>
    </message>
    <message>
        <source>Accuracy by epoch</source>
        <translation>各轮次的准确率</translation>
    </message>
    <message>
        <source>Accuracy (%)</source>
        <translation>准确率 (%)</translation>
    </message>
    <message>
        <source>Loss by epoch</source>
        <translation>各轮次的损失</translation>
    </message>
    <message>
        <source>The largest label is %1. Labels must count from 0 and stay below %2.</source>
        <translation>最大的标签为 %1。标签必须从 0 开始且小于 %2。</translation>
    </message>
    <message>
        <source>A network whose computation depends on its data cannot be fine-tuned.</source>
        <translation>计算过程取决于数据的网络无法微调。</translation>
    </message>
    <message>
        <source>A quantised network cannot be fine-tuned. Open its float version.</source>
        <translation>量化网络无法微调。请打开其浮点版本。</translation>
    </message>
    <message>
        <source>%1: Training needs at least two samples, with labels.</source>
        <translation>%1：训练至少需要两个带标签的样本。</translation>
    </message>
    <message>
        <source>Fine-tuning needs the key &quot;model.path&quot;.</source>
        <translation>微调需要键“model.path”。</translation>
    </message>
    <message>
        <source>%1: Training needs at least two classes.</source>
        <translation>%1：训练至少需要两个类别。</translation>
    </message>
    <message>
        <source>A new network needs the size of its images. Give it in data.crop.</source>
        <translation>新网络需要知道图像尺寸。请在 data.crop 中给出。</translation>
    </message>
    <message>
        <source>study.output must end in .safetensors.</source>
        <translation>study.output 必须以 .safetensors 结尾。</translation>
    </message>
    <message>
        <source>%1: Its folder does not exist or cannot be written to.</source>
        <translation>%1：其所在文件夹不存在或不可写。</translation>
    </message>
    <message>
        <source>%1: This is the model to start from. Choose another study.output.</source>
        <translation>%1：这是作为训练起点的模型。请另选 study.output。</translation>
    </message>
    <message>
        <source>%1: This file exists, and Seula did not train it. Choose another study.output.</source>
        <translation>%1：此文件已存在，且不是由 Seula 训练生成的。请另选 study.output。</translation>
    </message>
    <message>
        <source>The loss is no longer finite. Lower study.learning_rate, or normalise the data.</source>
        <translation>损失已不是有限值。请降低 study.learning_rate，或对数据做归一化。</translation>
    </message>
    <message>
        <source>Without any flip, accuracy is %1, and so at or below study.ruin: there is nothing to search for.</source>
        <translation>没有任何位翻转时，准确率为 %1，已不高于 study.ruin，因此无需搜索。</translation>
    </message>
    <message>
        <source>The search has begun.</source>
        <translation>搜索已开始。</translation>
    </message>
    <message>
        <source>1 chosen flip</source>
        <translation>1 次选定的位翻转</translation>
    </message>
    <message>
        <source>%1 chosen flips</source>
        <translation>%1 次选定的位翻转</translation>
    </message>
    <message>
        <source>With %1, %2 goes from %3 to %4 on %5 samples that the search never saw.</source>
        <translation>经过 %1，在搜索中未出现过的 %5 个样本上，%2由 %3 变为 %4。</translation>
    </message>
    <message>
        <source>accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>agreement with the fault-free answers</source>
        <translation>与无故障结果的一致率</translation>
    </message>
    <message>
        <source> The gradient shows no further flip as harmful, though one may be.</source>
        <translation>梯度未显示还有其他有害的位翻转，但不排除其存在。</translation>
    </message>
    <message>
        <source> With %1 random ones it is %2 (interval: %3).</source>
        <translation>经过 %1 次随机位翻转则为 %2（置信区间：%3）。</translation>
    </message>
    <message>
        <source>Chosen by gradient</source>
        <translation>按梯度选定</translation>
    </message>
    <message>
        <source>Random: mean, %1 interval</source>
        <translation>随机：均值及 %1 置信区间</translation>
    </message>
    <message>
        <source>%1 under chosen and random flips</source>
        <translation>%1：选定与随机位翻转的对比</translation>
    </message>
    <message>
        <source>Flipped bits</source>
        <translation>翻转位数</translation>
    </message>
    <message>
        <source>A worst-case search needs two samples or more: some to search on, and some to measure.</source>
        <translation>最坏情况搜索至少需要两个样本：一部分用于搜索，一部分用于测量。</translation>
    </message>
    <message>
        <source>No such file. It does not exist, or it was moved.</source>
        <translation>找不到文件。文件不存在或已被移动。</translation>
    </message>
    <message>
        <source>This is a folder or a device, not a file.</source>
        <translation>这是文件夹或设备，不是文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>OpenSSL offers no SHA-256.</source>
        <translation>OpenSSL 未提供 SHA-256。</translation>
    </message>
    <message>
        <source>Node &quot;%1&quot; (%2) cannot be computed: %3</source>
        <translation>无法计算节点“%1”（%2）：%3</translation>
    </message>
    <message>
        <source>The operator %1 reaches outside the network, and Seula refuses it.</source>
        <translation>算子 %1 会访问网络外部，Seula 拒绝执行。</translation>
    </message>
    <message>
        <source>The network&apos;s result for a sample is random, or depends on the others in its batch. Export it in evaluation mode, with the batch on the first axis.</source>
        <translation>网络对样本的输出是随机的，或取决于同一批中的其他样本。请在评估模式下导出，并以第一个维度为批维度。</translation>
    </message>
    <message>
        <source>The network&apos;s output has the shape %1. Seula needs a classifier, with one score for each of two or more classes.</source>
        <translation>网络的输出形状为 %1。Seula 需要的是分类器：至少有两个类别，每个类别一个得分。</translation>
    </message>
    <message>
        <source>There is no architecture &quot;%1&quot;. Choose cnn or mlp.</source>
        <translation>没有“%1”这种架构。请选择 cnn 或 mlp。</translation>
    </message>
    <message>
        <source>The architecture %1 needs images of at least 8x8 pixels, but the samples are %2.</source>
        <translation>架构 %1 要求图像至少为 8x8 像素，但样本为 %2。</translation>
    </message>
    <message>
        <source>There is no number format &quot;%1&quot;. Choose fp32, fp16, bf16, fp8-e4m3, fp8-e5m2, int8, int8-channel, int4, int4-channel, or qM.N with 2 to 32 bits in all, such as q6.10.</source>
        <translation>没有“%1”这种数值格式。请选择 fp32、fp16、bf16、fp8-e4m3、fp8-e5m2、int8、int8-channel、int4、int4-channel，或总位数为 2 至 32 的 qM.N，例如 q6.10。</translation>
    </message>
    <message>
        <source>Faults in activations and inputs, and clamps, need a network whose computation does not depend on its data, and that was exported with a batch of 1 or of any size.</source>
        <translation>向激活值和输入注入故障以及使用限幅，都要求网络的计算过程不取决于数据，且导出时批大小为 1 或可变。</translation>
    </message>
    <message>
        <source>A codeword has 64 data bits at most, too few for %1 values with %2 protected bits each. Lower protection.values.</source>
        <translation>一个码字最多有 64 个数据位，容纳不下 %1 个各有 %2 个受保护位的数值。请减小 protection.values。</translation>
    </message>
    <message>
        <source>%1 would have more than 4 billion check bits. Protect fewer bits.</source>
        <translation>%1 的校验位将超过 40 亿个。请减少受保护的位。</translation>
    </message>
    <message>
        <source>The parameter %1 already holds NaN or infinite values.</source>
        <translation>参数 %1 本身已含有 NaN 或无穷值。</translation>
    </message>
    <message>
        <source>Without any fault, the network&apos;s output for sample %1 is NaN or infinite. Check the data, its mean and std, and the number format.</source>
        <translation>无故障时，网络对样本 %1 的输出即为 NaN 或无穷值。请检查数据及其均值和标准差，以及数值格式。</translation>
    </message>
    <message>
        <source>This is too large: it needs about %1 MiB of memory, and there are %2 MiB.</source>
        <translation>规模过大：需要约 %1 MiB 内存，而可用内存为 %2 MiB。</translation>
    </message>
    <message>
        <source>The device &quot;%1&quot; is not available. It needs a GPU and a build against a CUDA LibTorch.</source>
        <translation>设备“%1”不可用。它需要 GPU，以及基于 CUDA 版 LibTorch 构建的程序。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>Did you mean &quot;%1&quot;?</source>
        <translation>您是指“%1”吗？</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>可选项：%1。</translation>
    </message>
    <message>
        <source>A tensor has the impossible shape %1.</source>
        <translation>某个张量的形状 %1 无效。</translation>
    </message>
    <message>
        <source>The file is truncated or damaged: a tensor of shape %1 needs %2 bytes, and there are %3.</source>
        <translation>文件被截断或已损坏：形状为 %1 的张量需要 %2 字节，而实际为 %3 字节。</translation>
    </message>
    <message>
        <source>The file is damaged: a tensor of the shape %1 does not fit its bytes.</source>
        <translation>文件已损坏：形状为 %1 的张量与其字节数不符。</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>表格中没有任何行。</translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, where the others have %3.</source>
        <translation>第 %1 行有 %2 个单元格，而其他行有 %3 个。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; could be a decimal or have a thousands separator. Write all numbers the same way, without such separators.</source>
        <translation>第 %1 行：“%2”既可能是小数，也可能含有千位分隔符。请统一所有数字的写法，不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>The file is a truncated or damaged zip archive.</source>
        <translation>该文件是被截断或已损坏的 zip 归档。</translation>
    </message>
    <message>
        <source>The archive is damaged: it lacks %1.</source>
        <translation>归档已损坏：缺少 %1。</translation>
    </message>
    <message>
        <source>Triangle: no failure seen, upper limit.</source>
        <translation>三角形：未观察到失效，所示为上限。</translation>
    </message>
    <message>
        <source>The font &quot;%1&quot; is not installed.%2</source>
        <translation>未安装字体“%1”。%2</translation>
    </message>
    <message>
        <source>The figure is too narrow for its type. Choose a larger width, smaller type or fewer columns.</source>
        <translation>图的宽度不足以容纳文字。请增大宽度、减小字号或减少列数。</translation>
    </message>
    <message>
        <source>The figure is too low for its type. Choose a larger height or smaller type.</source>
        <translation>图的高度不足以容纳文字。请增大高度或减小字号。</translation>
    </message>
    <message>
        <source>The image would be too large. Choose a lower resolution or a smaller size.</source>
        <translation>图像将会过大。请降低分辨率或减小尺寸。</translation>
    </message>
    <message>
        <source>%1: A document&apos;s file name must end in .pdf or .html.</source>
        <translation>%1：文档的文件名必须以 .pdf 或 .html 结尾。</translation>
    </message>
    <message>
        <source>Writing the document…</source>
        <translation>正在生成文档…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>LaTeX table (*.tex)</source>
        <translation>LaTeX 表格 (*.tex)</translation>
    </message>
    <message>
        <source>Written by Seula %1 on %2</source>
        <translation>由 Seula %1 于 %2 生成</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Coding theory</source>
        <translation>编码理论</translation>
    </message>
    <message>
        <source>Campaign %1: %2</source>
        <translation>实验 %1：%2</translation>
    </message>
    <message>
        <source>It has not finished: %1 is done. %2</source>
        <translation>该实验尚未完成：进度为 %1。%2</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows. &quot;seula export %3 %4&quot; gives them all.</source>
        <translation>共 %2 行，此处为前 %1 行。用“seula export %3 %4”可导出全部。</translation>
    </message>
    <message>
        <source>Figure %1: %2</source>
        <translation>图 %1：%2</translation>
    </message>
    <message>
        <source>Targets: %1. Format: %2. Nothing else is converted or hit.</source>
        <translation>目标：%1。格式：%2。其余部分既不转换，也不注入故障。</translation>
    </message>
    <message>
        <source>Fault model: %1.</source>
        <translation>故障模型：%1。</translation>
    </message>
    <message>
        <source>Only what %1 leaves is hit: %2.</source>
        <translation>仅向经 %1 筛选后的部分注入故障：%2。</translation>
    </message>
    <message>
        <source>Faults flip one bit of the result of one instruction of the IR, on these inputs. Libraries and the system are excluded.</source>
        <translation>在这些输入下，每个故障翻转一条 IR 指令结果中的一位。不包括库和系统。</translation>
    </message>
    <message>
        <source>Assumptions and exclusions</source>
        <translation>假设与排除项</translation>
    </message>
    <message>
        <source>All faults are simulated in software. No figure here is a measurement of hardware.</source>
        <translation>所有故障均由软件仿真。本文中没有任何数值是硬件实测值。</translation>
    </message>
    <message>
        <source>Rates are conditional on the data set. Intervals cover the error of sampling, not that of the model.</source>
        <translation>各比率均以所用数据集为条件。置信区间只涵盖抽样误差，不涵盖模型误差。</translation>
    </message>
    <message>
        <source>A number format says how values are stored. Arithmetic is float32, but for the near-threshold array.</source>
        <translation>数值格式只规定数值的存储方式。除近阈值阵列外，运算均采用 float32。</translation>
    </message>
    <message>
        <source>On another machine, counts may differ where two logits nearly tie.</source>
        <translation>当两个 logit 几乎相等时，在另一台机器上得到的计数可能不同。</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Report on fault injection: findings</source>
        <translation>故障注入报告：结论</translation>
    </message>
    <message>
        <source>Reproducing the results</source>
        <translation>复现结果</translation>
    </message>
    <message>
        <source>Save each text below as a campaign file, point its paths to files with these hashes, and give it to &quot;seula run&quot;. Where a file names a campaign by number, run that one first and put in its new number.</source>
        <translation>将下面每段文本保存为实验文件，把其中的路径指向具有这些哈希值的文件，再交给“seula run”运行。如果文件按编号引用了某个实验，请先运行该实验，并填入其新编号。</translation>
    </message>
    <message>
        <source>Campaign %1 has been deleted, and cannot be reproduced from here.</source>
        <translation>实验 %1 已被删除，无法据此复现。</translation>
    </message>
    <message>
        <source>Passed: all %1 checks give their known answers.</source>
        <translation>通过：全部 %1 项校验均与已知答案一致。</translation>
    </message>
    <message>
        <source>Failed: %1 of %2 checks miss their known answers. Do not rely on results from this machine.</source>
        <translation>未通过：%2 项校验中有 %1 项与已知答案不符。请勿采信本机得出的结果。</translation>
    </message>
    <message>
        <source>Self-test</source>
        <translation>自检</translation>
    </message>
    <message>
        <source>Each check compares what this installation computes with an answer that is known from elsewhere. That is evidence for qualifying the tool, and no qualification by itself.</source>
        <translation>每项校验都将当前安装的计算结果与另有来源的已知答案相比较。这可作为工具鉴定的证据，但其本身并不构成鉴定。</translation>
    </message>
    <message>
        <source>study.multi_cell holds the shares of the upsets that hit 2, 3, ... up to %1 cells. They may add up to 1 at most.</source>
        <translation>study.multi_cell 给出命中 2 个、3 个直至 %1 个单元的翻转事件各自的占比，其总和不得超过 1。</translation>
    </message>
    <message>
        <source>Multi-cell upsets need all bits of a word, and the faults are only in faults.bits. Take a campaign without that filter.</source>
        <translation>多单元翻转需要一个字的全部位，而故障仅位于 faults.bits 中。请选用不带该过滤器的实验。</translation>
    </message>
    <message>
        <source>danger = &quot;confusions&quot; and study.confusions go together. Give both, or neither.</source>
        <translation>danger = &quot;confusions&quot; 与 study.confusions 须配合使用。请同时给出，或都不给出。</translation>
    </message>
    <message>
        <source>Several classes are named &quot;%1&quot;. Give the number of one.</source>
        <translation>有多个类别名为“%1”。请给出其中一个的编号。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in study.confusions is no class.%2</source>
        <translation>study.confusions 中的“%1”不是类别。%2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no confusion. Write it as stop -&gt; go, with * for any class.</source>
        <translation>“%1”不是有效的混淆。请写成 stop -&gt; go 的形式，用 * 表示任意类别。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; confuses a class with itself.</source>
        <translation>“%1”将某个类别与其自身混淆。</translation>
    </message>
    <message>
        <source>an accuracy loss of more than %1</source>
        <translation>超过 %1的准确率损失</translation>
    </message>
    <message>
        <source>any changed answer</source>
        <translation>任何结果改变</translation>
    </message>
    <message>
        <source>any of the confusions %1</source>
        <translation>任一选定的混淆（%1）</translation>
    </message>
    <message>
        <source>%1 names campaign %2, which has no masks.</source>
        <translation>%1 指定的实验 %2 没有掩码。</translation>
    </message>
    <message>
        <source>%1 names campaign %2, whose masks are for %3, but the faults are in %4.</source>
        <translation>%1 指定的实验 %2 的掩码适用于 %3，但故障所在的格式为 %4。</translation>
    </message>
    <message>
        <source>not given</source>
        <translation>未给出</translation>
    </message>
    <message>
        <source>none, a typical figure stands in</source>
        <translation>无，以典型值代替</translation>
    </message>
    <message>
        <source>%1 FIT/Mbit</source>
        <translation>%1 FIT/Mbit</translation>
    </message>
    <message>
        <source>%1, from %2 cm² a bit at a flux of %3 a cm² and hour</source>
        <translation>%1（由每位 %2 cm² 的截面和每 cm² 每小时 %3 个粒子的通量算得）</translation>
    </message>
    <message>
        <source>%1, from %2 upsets a bit and day</source>
        <translation>%1（由每位每天 %2 次翻转事件算得）</translation>
    </message>
    <message>
        <source>The upset rate is %1, uncertain by %2, and the same for every bit. Source: %3.</source>
        <translation>翻转率为 %1，不确定度为 %2，且每一位均相同。来源：%3。</translation>
    </message>
    <message>
        <source>Every upset flips one cell.</source>
        <translation>每次翻转事件只翻转一个单元。</translation>
    </message>
    <message>
        <source>The rate counts upsets, each of some adjacent cells in a row (%1). Words interleaved in a row: %2.</source>
        <translation>翻转率按翻转事件计数，每次事件涉及同一行中的若干相邻单元（%1）。每行交织的字数：%2。</translation>
    </message>
    <message>
        <source>A fault meets more inputs than the %1 samples tried. The measured dangerous share is thus a lower bound, and upper ends take the inferences of a window times their rate of danger, or else all faults.</source>
        <translation>一个故障遇到的输入多于已试验的 %1 个样本。因此，测得的危险占比只是下界；区间上限按一个时间窗内的推理次数乘以危险推理占比计算，至多计入全部故障。</translation>
    </message>
    <message>
        <source>The user declares that the %1 samples cover the operating inputs.</source>
        <translation>用户声明这 %1 个样本覆盖了运行时的输入。</translation>
    </message>
    <message>
        <source>The %1 samples are taken for a random sample of the operating inputs.</source>
        <translation>将这 %1 个样本视为运行时输入的随机样本。</translation>
    </message>
    <message>
        <source>A fault stays until the next scrub or reload: up to %1 h, or %2 inferences. The BER is then %3. Faults are judged one at a time.</source>
        <translation>故障会一直存在到下一次擦洗或重新加载：最长 %1 小时，即 %2 次推理。届时误码率为 %3。各故障逐个单独评判。</translation>
    </message>
    <message>
        <source>Dangerous is %1. Logits that are not finite count as any wrong answer. The network&apos;s own mistakes do not count.</source>
        <translation>“危险”指出现%1。logit 为非有限值时，视为可能得出任何错误结果。网络自身的误判不计入。</translation>
    </message>
    <message>
        <source>%1 of the %2 faults are the list of campaign %3, which is taken for a uniform sample of the bits.</source>
        <translation>%2 个故障中有 %1 个来自实验 %3 的列表，该列表被视为对各位的均匀抽样。</translation>
    </message>
    <message>
        <source>The %2 faults are a uniform sample of the bits; %1 of them come from campaign %3.</source>
        <translation>这 %2 个故障是对各位的均匀抽样，其中 %1 个来自实验 %3。</translation>
    </message>
    <message>
        <source>An error that a decoder flags leads to a safe state.</source>
        <translation>译码器标记出错误后，系统进入安全状态。</translation>
    </message>
    <message>
        <source>A word that a decoder flags but cannot correct is used all the same.</source>
        <translation>被译码器标记但无法纠正的字仍照常使用。</translation>
    </message>
    <message>
        <source>Check bits are upset like all others. Upsets that accumulate in a codeword beyond what it corrects all count as dangerous.</source>
        <translation>校验位与其他位一样会发生翻转。在一个码字中累积且超出其纠错能力的翻转事件全部计为危险。</translation>
    </message>
    <message>
        <source>The network clamps its activations, also where it is called unprotected.</source>
        <translation>网络会限幅其激活值，标为“无保护”时也是如此。</translation>
    </message>
    <message>
        <source>The supervisor covers a fault only if it raises the alarm for every dangerous inference, and an alarm leads to a safe state in time.</source>
        <translation>只有当监督器对某故障的每一次危险推理都报警，且报警能使系统及时进入安全状态时，才算覆盖了该故障。</translation>
    </message>
    <message>
        <source>Included are %1 bits of parameters. Excluded are %2 further bits of them, activations, code, logic, the decoder and any supervisor, and permanent faults.</source>
        <translation>评估范围包括参数中的 %1 位。不包括参数的其余 %2 位、激活值、程序代码、逻辑电路、译码器、任何监督器以及永久性故障。</translation>
    </message>
    <message>
        <source>The formulas and targets come from secondary sources, not from the text of a standard. This is one element&apos;s contribution against a budget, and no assessment of a system.</source>
        <translation>公式和目标值来自二手资料，而非标准原文。此处只是将单个要素的贡献量与预算相比较，并非对系统的评估。</translation>
    </message>
    <message>
        <source>%1 and supervisor</source>
        <translation>%1 + 监督器</translation>
    </message>
    <message>
        <source>The budget of %1 FIT is met.</source>
        <translation>满足 %1 FIT 的预算。</translation>
    </message>
    <message>
        <source>The budget of %1 FIT is not met.</source>
        <translation>不满足 %1 FIT 的预算。</translation>
    </message>
    <message>
        <source>The budget of %1 FIT is undecided.</source>
        <translation>尚无法判定是否满足 %1 FIT 的预算。</translation>
    </message>
    <message>
        <source>%1: %2 of %3 FIT remain (%4 interval: %5 to %6), where dangerous is %7 on %8 samples.</source>
        <translation>%1：%3 FIT 中残余 %2 FIT（%4 置信区间：%5 至 %6），其中“危险”指在 %8 个样本上出现%7。</translation>
    </message>
    <message>
        <source>About %1 faults would decide it (study.faults).</source>
        <translation>约需 %1 个故障才能作出判定（study.faults）。</translation>
    </message>
    <message>
        <source>More faults cannot decide it, since a fault meets far more inputs than were tried. Scrub sooner, add a code, or declare that the data cover the operating inputs.</source>
        <translation>增加故障数也无法作出判定，因为一个故障遇到的输入远多于已试验的输入。请缩短擦洗周期、添加编码，或声明数据覆盖了运行时的输入。</translation>
    </message>
    <message>
        <source>More faults are unlikely to decide it: the budget is too close to the estimate.</source>
        <translation>增加故障数也难以作出判定：预算与估计值过于接近。</translation>
    </message>
    <message>
        <source>No upset rate was given, so %1 FIT/Mbit stands in.</source>
        <translation>未给出翻转率，因此以 %1 FIT/Mbit 代替。</translation>
    </message>
    <message>
        <source>No multi-cell upsets were given, though they usually dominate behind a code.</source>
        <translation>未给出多单元翻转的占比，而采用编码后，这类事件通常占主导。</translation>
    </message>
    <message>
        <source>The figures are only for the layers and bits that the filters leave.</source>
        <translation>这些数值仅适用于经筛选后保留的层和位。</translation>
    </message>
    <message>
        <source>The figures hold only if the replayed list is a uniform sample of the bits.</source>
        <translation>只有当重放的列表是对各位的均匀抽样时，这些数值才成立。</translation>
    </message>
    <message>
        <source>%1 upsets gather in a window, and their joint effect is not measured. A BER sweep shows it.</source>
        <translation>一个时间窗内会累积 %1 次翻转事件，其共同影响未经测量。可通过误码率扫描查看。</translation>
    </message>
    <message>
        <source>Single flips that are dangerous on the data, unprotected</source>
        <translation>无保护时在数据上造成危险的单次位翻转</translation>
    </message>
    <message>
        <source>Residual failure rate (FIT)</source>
        <translation>残余失效率 (FIT)</translation>
    </message>
    <message>
        <source>Residual FIT, and the budget of %1</source>
        <translation>残余 FIT 与预算（%1）</translation>
    </message>
    <message>
        <source>Dangerous is %1 on %2 samples.</source>
        <translation>“危险”指在 %2 个样本上出现%1。</translation>
    </message>
    <message>
        <source>No fault has run on all samples yet.</source>
        <translation>尚无故障在所有样本上运行完毕。</translation>
    </message>
    <message>
        <source>A safety campaign needs single bit flips in parameters, and campaign %1 has other faults.</source>
        <translation>安全实验需要参数中的单个位翻转，而实验 %1 含有其他故障。</translation>
    </message>
    <message>
        <source>%1 differs from that of campaign %2, whose faults are taken. Leave it out.</source>
        <translation>故障取自实验 %2，但 %1 与该实验的设置不同。请去掉该键。</translation>
    </message>
    <message>
        <source>%1 names campaign %2, whose kind is %3. It takes: %4.</source>
        <translation>%1 指定的实验 %2 的类型为 %3。可接受的类型：%4。</translation>
    </message>
    <message>
        <source>%1 names campaign %2, which has not finished. Resume it first.</source>
        <translation>%1 指定的实验 %2 尚未完成。请先继续运行该实验。</translation>
    </message>
    <message>
        <source>%1 names campaign %2, which is a shard. Merge the shards first.</source>
        <translation>%1 指定的实验 %2 是一个分片。请先合并分片。</translation>
    </message>
    <message>
        <source>%1 names campaign %2, which ran on another model. Run one for this model.</source>
        <translation>%1 指定的实验 %2 是在另一个模型上运行的。请针对当前模型运行一个实验。</translation>
    </message>
    <message>
        <source>%1 and %2 both give the upset rate. Leave one of them out.</source>
        <translation>%1 和 %2 都用于给出翻转率。请去掉其中一个。</translation>
    </message>
    <message>
        <source>study.flux needs study.cross_section. A rate in another unit includes its flux.</source>
        <translation>study.flux 需要与 study.cross_section 一起使用。以其他单位给出的翻转率已包含通量。</translation>
    </message>
    <message>
        <source>Campaign %1 had %2 = &quot;%3&quot;, which is not taken over.</source>
        <translation>实验 %1 设置了 %2 = &quot;%3&quot;，此设置不会被沿用。</translation>
    </message>
    <message>
        <source>The database or its folder is read-only. Its campaigns can be read; to run one, use a copy.</source>
        <translation>数据库或其文件夹为只读。其中的实验可以读取；如需运行，请使用副本。</translation>
    </message>
    <message>
        <source>The file is damaged, or no database. Restore a backup, or try sqlite3&apos;s .recover on a copy.</source>
        <translation>文件已损坏，或不是数据库。请恢复备份，或在副本上尝试 sqlite3 的 .recover。</translation>
    </message>
    <message>
        <source>The database cannot be written: %1. The disk may be full. What was stored is whole, and can be resumed.</source>
        <translation>无法写入数据库：%1。磁盘可能已满。已保存的内容完好，可以继续运行。</translation>
    </message>
    <message>
        <source>The database cannot be used: %1.</source>
        <translation>无法使用数据库：%1。</translation>
    </message>
    <message>
        <source>%1: There is no such file.</source>
        <translation>%1：该文件不存在。</translation>
    </message>
    <message>
        <source>Nothing there has the SHA-256 of %1, which starts with %2.</source>
        <translation>该处没有任何文件具有 %1 的 SHA-256（以 %2 开头）。</translation>
    </message>
    <message>
        <source>The file is nested more than %1 levels deep.</source>
        <translation>文件的嵌套超过 %1 层。</translation>
    </message>
</context>
<context>
    <name>seula::CampaignDetails</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>What it rests on</source>
        <translation>实验依据</translation>
    </message>
    <message>
        <source>&amp;Find moved files…</source>
        <translation>查找已移动的文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose the folder that holds them now. They are known by their hashes.</source>
        <translation>请选择它们现在所在的文件夹。文件按哈希值识别。</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1（副本）</translation>
    </message>
    <message>
        <source>Put its settings into the form, to change and run</source>
        <translation>将其设置填入表单，以便修改后运行</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete campaign</source>
        <translation>删除实验</translation>
    </message>
    <message>
        <source>Delete campaign %1, &quot;%2&quot;, with all its results? This cannot be undone.</source>
        <translation>要删除实验 %1“%2”及其全部结果吗？此操作无法撤销。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>seula::CampaignsPage</name>
    <message>
        <source>Search names, notes, kinds and models</source>
        <translation>搜索名称、备注、类型和模型</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Re&amp;port…</source>
        <translation>报告(&amp;P)…</translation>
    </message>
    <message>
        <source>One document on the selected campaigns. Ctrl and Shift select several.</source>
        <translation>为所选实验生成一份文档。按住 Ctrl 或 Shift 可多选。</translation>
    </message>
    <message>
        <source>Select the campaigns for the report first.</source>
        <translation>请先选择要写入报告的实验。</translation>
    </message>
    <message>
        <source>No campaigns yet. Run an example on the Start page; it will be kept in %1</source>
        <translation>还没有实验。请在“开始”页运行一个示例，它将保存在 %1</translation>
    </message>
    <message>
        <source>Stored in %1</source>
        <translation>保存在 %1</translation>
    </message>
</context>
<context>
    <name>seula::CompareButton</name>
    <message>
        <source>Co&amp;mpare with…</source>
        <translation>比较(&amp;M)…</translation>
    </message>
    <message>
        <source>Run another campaign of this kind first</source>
        <translation>请先再运行一个同类型的实验</translation>
    </message>
</context>
<context>
    <name>seula::FigureDialog</name>
    <message>
        <source>Export figure</source>
        <translation>导出图</translation>
    </message>
    <message>
        <source>Preview at true size</source>
        <translation>按实际尺寸预览</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>图注</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Copy ca&amp;ption</source>
        <translation>复制图注(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Copy figure</source>
        <translation>复制图(&amp;C)</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
    <message>
        <source>Save &amp;data…</source>
        <translation>保存数据(&amp;D)…</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>LaTeX table (*.tex)</source>
        <translation>LaTeX 表格 (*.tex)</translation>
    </message>
    <message>
        <source>Caption (*.txt)</source>
        <translation>图注 (*.txt)</translation>
    </message>
    <message>
        <source>&amp;Save figure…</source>
        <translation>保存图(&amp;S)…</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>SVG image (*.svg)</source>
        <translation>SVG 图像 (*.svg)</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>True size: %1 × %2 mm</source>
        <translation>实际尺寸：%1 × %2 mm</translation>
    </message>
</context>
<context>
    <name>seula::FigureView</name>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Export &amp;figure…</source>
        <translation>导出图(&amp;F)…</translation>
    </message>
    <message>
        <source>Export &amp;data…</source>
        <translation>导出数据(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Reset zoom</source>
        <translation>重置缩放(&amp;R)</translation>
    </message>
    <message>
        <source>Copy or export this chart</source>
        <translation>复制或导出此图</translation>
    </message>
</context>
<context>
    <name>seula::GlossaryDialog</name>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>seula::InspectorPage</name>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Stored trials</source>
        <translation>已保存的试验</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Choose a model and its data on the left, or open an example on the Start page.</source>
        <translation>请在左侧选择模型及其数据，或在“开始”页打开一个示例。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Trying random flips on this sample…</source>
        <translation>正在此样本上尝试随机位翻转…</translation>
    </message>
</context>
<context>
    <name>seula::JobStrip</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>%1%, about %2 left</source>
        <translation>%1%，剩余约 %2</translation>
    </message>
    <message>
        <source>No campaign is running.</source>
        <translation>没有正在运行的实验。</translation>
    </message>
    <message>
        <source>%1 (%2 waiting)</source>
        <translation>%1（%2 个等待中）</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>seula::LessonBar</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Lesson %1: %2 · step %3 of %4</source>
        <translation>第 %1 课：%2 · 第 %3 步，共 %4 步</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
</context>
<context>
    <name>seula::ListingView</name>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>SDCs</source>
        <translation>SDC</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>执行次数</translation>
    </message>
    <message>
        <source>Pred.</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Meas.</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>LLVM IR</source>
        <translation>LLVM IR</translation>
    </message>
    <message>
        <source>The source, with each line&apos;s share of the silent corruptions</source>
        <translation>源代码，以及每行在静默数据损坏中的占比</translation>
    </message>
    <message>
        <source>The instructions, with the predicted and the measured probability that a fault in one corrupts the output silently</source>
        <translation>各条指令，以及其中的故障导致输出发生静默数据损坏的预测概率和实测概率</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>源文件</translation>
    </message>
</context>
<context>
    <name>seula::MainWindow</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Campaigns</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Let the running campaign finish, or pause it, before changing the language.</source>
        <translation>更改语言前，请等待正在运行的实验完成，或将其暂停。</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open a &amp;folder of images…</source>
        <translation>打开图像文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Save campaign file…</source>
        <translation>保存实验文件(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Presentation</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>German and Chinese are model-translated</source>
        <translation>德语和中文由模型翻译</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Self-test…</source>
        <translation>自检(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;About Seula</source>
        <translation>关于 Seula(&amp;A)</translation>
    </message>
    <message>
        <source>About Seula</source>
        <translation>关于 Seula</translation>
    </message>
    <message>
        <source>Seula %1 shows how a neural network fails when bits flip.

It is free software under the GNU General Public License, version 3.

The examples use Fashion-MNIST, © 2017 Zalando SE, under the MIT licence.</source>
        <translation>Seula %1 展示神经网络在发生位翻转时如何失效。

本软件是自由软件，依据 GNU 通用公共许可证第 3 版发布。

示例使用 Fashion-MNIST，© 2017 Zalando SE，采用 MIT 许可证。</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Processor</source>
        <translation>处理器(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;GPU (CUDA)</source>
        <translation>GPU (CUDA)(&amp;G)</translation>
    </message>
    <message>
        <source>Campaign file (*.toml)</source>
        <translation>实验文件 (*.toml)</translation>
    </message>
</context>
<context>
    <name>seula::MaskBar</name>
    <message>
        <source>&amp;Evaluate again</source>
        <translation>重新评估(&amp;E)</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>A new campaign, on the same images and draws</source>
        <translation>新建实验，使用相同的图像和抽取</translation>
    </message>
    <message>
        <source>Mas&amp;ks</source>
        <translation>掩码(&amp;K)</translation>
    </message>
    <message>
        <source>Tr&amp;y them in</source>
        <translation>试用于(&amp;Y)</translation>
    </message>
    <message>
        <source>Click a bit in the grid to change it.</source>
        <translation>单击网格中的位即可更改。</translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1，已编辑</translation>
    </message>
</context>
<context>
    <name>seula::ModelPage</name>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Study its resiliency</source>
        <translation>研究其韧性</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Choose a model on the left, drop one on the window, or run an example on the Start page.</source>
        <translation>请在左侧选择模型、将模型拖放到窗口中，或在“开始”页运行一个示例。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Input %1 · %2 classes · %3 parameters · %4 bits, %5 of them targets
SHA-256 %6</source>
        <translation>输入 %1 · %2 个类别 · %3 个参数 · %4 位，其中 %5 位为故障目标
SHA-256 %6</translation>
    </message>
    <message>
        <source>Choose data to see the fault-free accuracy.</source>
        <translation>选择数据即可查看无故障准确率。</translation>
    </message>
    <message>
        <source>Measuring the fault-free accuracy…</source>
        <translation>正在测量无故障准确率…</translation>
    </message>
</context>
<context>
    <name>seula::Notice</name>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
</context>
<context>
    <name>seula::PanelChooser</name>
    <message>
        <source>Sh&amp;ared scales</source>
        <translation>共用刻度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Overlay</source>
        <translation>叠加(&amp;O)</translation>
    </message>
    <message>
        <source>Add pane&amp;l</source>
        <translation>添加子图(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>Overlays and panels</source>
        <translation>叠加与子图</translation>
    </message>
    <message>
        <source>Ca&amp;mpaign</source>
        <translation>实验(&amp;M)</translation>
    </message>
    <message>
        <source>F&amp;igure</source>
        <translation>图(&amp;I)</translation>
    </message>
    <message>
        <source>Col&amp;umns</source>
        <translation>列数(&amp;U)</translation>
    </message>
    <message>
        <source>Overlay of %1</source>
        <translation>叠加：%1</translation>
    </message>
    <message>
        <source>%1 of campaign %2</source>
        <translation>%1（实验 %2）</translation>
    </message>
</context>
<context>
    <name>seula::PaperForm</name>
    <message>
        <source>&amp;Greyscale</source>
        <translation>灰度(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Titles</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>One column, %1 mm</source>
        <translation>单栏，%1 mm</translation>
    </message>
    <message>
        <source>One and a half, %1 mm</source>
        <translation>一栏半，%1 mm</translation>
    </message>
    <message>
        <source>Two columns, %1 mm</source>
        <translation>双栏，%1 mm</translation>
    </message>
    <message>
        <source>Slide, %1 mm</source>
        <translation>幻灯片，%1 mm</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Si&amp;ze</source>
        <translation>尺寸(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Width (mm)</source>
        <translation>宽度 (mm)(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height (mm)</source>
        <translation>高度 (mm)(&amp;H)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>&amp;Font</source>
        <translation>字体(&amp;F)</translation>
    </message>
    <message>
        <source>T&amp;ype (pt)</source>
        <translation>字号 (pt)(&amp;Y)</translation>
    </message>
    <message>
        <source>P&amp;NG (dpi)</source>
        <translation>PNG (dpi)(&amp;N)</translation>
    </message>
</context>
<context>
    <name>seula::PictureStrip</name>
    <message>
        <source>What the network sees</source>
        <translation>网络看到的图像</translation>
    </message>
    <message>
        <source>What the network sees, before mean and std, and the true classes</source>
        <translation>网络看到的图像（应用均值和标准差之前）及其真实类别</translation>
    </message>
</context>
<context>
    <name>seula::PlanBar</name>
    <message>
        <source>&amp;Plan</source>
        <translation>方案(&amp;P)</translation>
    </message>
    <message>
        <source>A tick marks what it protects. The shade is a line&apos;s share of the silent corruptions (SDCs).</source>
        <translation>勾号标出该方案保护的内容。底色深浅表示该行在静默数据损坏（SDC）中的占比。</translation>
    </message>
</context>
<context>
    <name>seula::ProbePanel</name>
    <message>
        <source>Ne&amp;xt faulty word</source>
        <translation>下一个故障字(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Clear faults</source>
        <translation>清除故障(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Sample</source>
        <translation>样本(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Layer</source>
        <translation>层(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>字(&amp;W)</translation>
    </message>
    <message>
        <source>Its position in the layer&apos;s tensor, counted row by row from 0</source>
        <translation>在该层张量中的位置，按行从 0 计起</translation>
    </message>
    <message>
        <source>Find a &amp;harmful flip</source>
        <translation>查找有害的位翻转(&amp;H)</translation>
    </message>
    <message>
        <source>%1
%2 at %3, in entry %4, word %5, from bit %6</source>
        <translation>%1
%2，索引 %3，位于存储项 %4 的字 %5，从第 %6 位起</translation>
    </message>
</context>
<context>
    <name>seula::ResultsView</name>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
</context>
<context>
    <name>seula::SafetyBar</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>%1, class %2</source>
        <translation>%1，等级 %2</translation>
    </message>
    <message>
        <source>Run %1 faults to &amp;decide, in about %2</source>
        <translation>运行 %1 个故障以作出判定，约需 %2(&amp;D)</translation>
    </message>
</context>
<context>
    <name>seula::SelfTestDialog</name>
    <message>
        <source>Self-test</source>
        <translation>自检</translation>
    </message>
    <message>
        <source>Checking formats, engines, codes and statistics…</source>
        <translation>正在校验格式、引擎、编码和统计方法…</translation>
    </message>
    <message>
        <source>&amp;Save as a document…</source>
        <translation>保存为文档(&amp;S)…</translation>
    </message>
</context>
<context>
    <name>seula::SettingsForm</name>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
</context>
<context>
    <name>seula::StartPage</name>
    <message>
        <source>A convolutional network</source>
        <translation>卷积网络</translation>
    </message>
    <message>
        <source>Three convolutions and two linear layers that sort pictures of clothes. See which of their bits matter.</source>
        <translation>三个卷积层和两个线性层，用于服装图片分类。看看其中哪些位最关键。</translation>
    </message>
    <message>
        <source>A multilayer perceptron</source>
        <translation>多层感知机</translation>
    </message>
    <message>
        <source>Five linear layers on the same pictures, stored in Q6.10 fixed point. Its weak bits are others.</source>
        <translation>五个线性层，处理同样的图片，以 Q6.10 定点格式存储。它的薄弱位有所不同。</translation>
    </message>
    <message>
        <source>Many flips at once</source>
        <translation>大量位同时翻转</translation>
    </message>
    <message>
        <source>Raise the bit error rate of the convolutional network&apos;s memory, and watch its accuracy fall.</source>
        <translation>提高卷积网络所在内存的误码率，观察其准确率如何下降。</translation>
    </message>
    <message>
        <source>A supervisor</source>
        <translation>监督器</translation>
    </message>
    <message>
        <source>Train a small network to tell when a flip has changed the answer, and watch its ROC.</source>
        <translation>训练一个小网络来判断位翻转是否改变了结果，并观察其 ROC。</translation>
    </message>
    <message>
        <source>Protecting bits</source>
        <translation>位保护</translation>
    </message>
    <message>
        <source>Flip one bit in ten, and let an agent and a planner choose which bits to protect.</source>
        <translation>每十位翻转一位，由智能体和规划器选择要保护哪些位。</translation>
    </message>
    <message>
        <source>Lowering the voltage</source>
        <translation>降低电压</translation>
    </message>
    <message>
        <source>Run the perceptron on a simulated array until its results come too late, and see what each remedy costs.</source>
        <translation>在仿真阵列上运行感知机，直至其运算结果迟到，看看每种缓解措施的代价。</translation>
    </message>
    <message>
        <source>Faults in the code</source>
        <translation>代码中的故障</translation>
    </message>
    <message>
        <source>Find the instructions of a C program that corrupt its results silently, and protect them.</source>
        <translation>找出 C 程序中会导致静默数据损坏的指令，并加以保护。</translation>
    </message>
    <message>
        <source>How does your network fail when a bit flips?</source>
        <translation>一个位翻转时，您的网络会如何失效？</translation>
    </message>
    <message>
        <source>One click runs a real campaign: hundreds of thousands of flips, each replayed exactly.</source>
        <translation>单击一下即可运行真实的实验：数十万次位翻转，每一次都精确重放。</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>The examples were trained by Seula on Fashion-MNIST (Zalando SE, MIT licence).</source>
        <translation>示例由 Seula 在 Fashion-MNIST（Zalando SE，MIT 许可证）上训练而成。</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Run the example</source>
        <translation>运行示例</translation>
    </message>
    <message>
        <source>Run the example: %1</source>
        <translation>运行示例：%1</translation>
    </message>
    <message>
        <source>Open the Inspector</source>
        <translation>打开检查器</translation>
    </message>
    <message>
        <source>One flip, up close</source>
        <translation>细看一次位翻转</translation>
    </message>
    <message>
        <source>Click the bits of a weight, and see the logits leave the pattern of their class.</source>
        <translation>单击权重的各个位，观察 logit 如何偏离所属类别的模式。</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>Your own network</source>
        <translation>您自己的网络</translation>
    </message>
    <message>
        <source>Drop a model and its data here: ONNX, TorchScript, .pt2 or weights, and a folder of images, arrays or a table. C programs, campaign files and databases open too.</source>
        <translation>将模型及其数据拖放到此处：ONNX、TorchScript、.pt2 或权重，以及图像文件夹、数组或表格。也可打开 C 程序、实验文件和数据库。</translation>
    </message>
    <message>
        <source>The files that you open will be listed here.</source>
        <translation>打开过的文件将列在此处。</translation>
    </message>
</context>
<context>
    <name>seula::StudyPage</name>
    <message>
        <source>&amp;Inspect trials</source>
        <translation>检查试验(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Assess safety</source>
        <translation>评估安全性(&amp;A)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>全部试验</translation>
    </message>
    <message>
        <source>Choose a finished resiliency campaign, enter the memory&apos;s upset rate and your budget, and press Run.</source>
        <translation>选择一个已完成的韧性实验，输入存储器的翻转率和您的预算，然后单击“运行”。</translation>
    </message>
    <message>
        <source>Fill in the form and press Run, or open a stored campaign on the Campaigns page.</source>
        <translation>请填写表单并单击“运行”，或在“实验”页打开已保存的实验。</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>正在加载…</translation>
    </message>
    <message>
        <source>Correct this and press Run again.</source>
        <translation>请更正后再次单击“运行”。</translation>
    </message>
    <message>
        <source>CSV table (*.csv)</source>
        <translation>CSV 表格 (*.csv)</translation>
    </message>
    <message>
        <source>LaTeX table (*.tex)</source>
        <translation>LaTeX 表格 (*.tex)</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Campaign %1 · %2 · %3 · %4</source>
        <translation>实验 %1 · %2 · %3 · %4</translation>
    </message>
    <message>
        <source>Compiles and runs the program, confined</source>
        <translation>编译程序并在沙箱中运行</translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation>正在估算时间…</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>约 %1</translation>
    </message>
</context>
<context>
    <name>seula::ThresholdBar</name>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>For a share of false alarms, each fold takes its own threshold from its validation images. The best fold&apos;s is shown.</source>
        <translation>按误报率设置时，每折根据各自的验证图像确定阈值。此处显示最佳一折的阈值。</translation>
    </message>
    <message>
        <source>Threshold as log-odds</source>
        <translation>以对数几率表示的阈值</translation>
    </message>
    <message>
        <source>The log-odds of an error above which the alarm is raised. You can also drag the line in the chart.</source>
        <translation>出错的对数几率超过此值时报警。也可以拖动图中的阈值线。</translation>
    </message>
    <message>
        <source>&amp;Threshold</source>
        <translation>阈值(&amp;T)</translation>
    </message>
    <message>
        <source>Try it in a BER s&amp;weep</source>
        <translation>试用于误码率扫描(&amp;W)</translation>
    </message>
    <message>
        <source>A sigmoid of 0.5, as in the paper</source>
        <translation>Sigmoid 值 0.5（同论文）</translation>
    </message>
    <message>
        <source>%1 false alarms</source>
        <translation>误报率 %1</translation>
    </message>
</context>
<context>
    <name>seula::TrialTable</name>
    <message>
        <source>Trials</source>
        <translation>试验数</translation>
    </message>
</context>
<context>
    <name>seula::TrialsPanel</name>
    <message>
        <source>Only f&amp;ailures</source>
        <translation>仅显示失效(&amp;A)</translation>
    </message>
    <message>
        <source>Campaign %1 · %2
%3</source>
        <translation>实验 %1 · %2
%3</translation>
    </message>
    <message>
        <source>Click a cell, a bar or a point in a campaign&apos;s charts, and its trials are listed here.</source>
        <translation>单击实验图中的单元格、条形或点，相应的试验便会列在此处。</translation>
    </message>
    <message>
        <source>Listing…</source>
        <translation>正在列出…</translation>
    </message>
    <message>
        <source>Trials: %1, of which the first %2 are listed</source>
        <translation>共 %1 次试验，已列出前 %2 次</translation>
    </message>
    <message>
        <source>Trials: %1</source>
        <translation>共 %1 次试验</translation>
    </message>
</context>
<context>
    <name>seula::Tutor</name>
    <message>
        <source>Lesson: %1</source>
        <translation>课程：%1</translation>
    </message>
</context>
<context>
    <name>seula::WordEditor</name>
    <message>
        <source>The word&apos;s bits</source>
        <translation>该字的二进制位</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>符号</translation>
    </message>
    <message>
        <source>Check bit</source>
        <translation>校验位</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指数</translation>
    </message>
    <message>
        <source>Integer</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Fraction</source>
        <translation>小数</translation>
    </message>
    <message>
        <source>Flip bit %1 (%2)</source>
        <translation>翻转第 %1 位（%2）</translation>
    </message>
</context>
<context>
    <name>seula::Workbench</name>
    <message>
        <source>Safety of campaign %1</source>
        <translation>实验 %1 的安全性</translation>
    </message>
    <message>
        <source>%1: There is no such file.</source>
        <translation>%1：该文件不存在。</translation>
    </message>
    <message>
        <source>Open a model, data, a campaign file or a database</source>
        <translation>打开模型、数据、实验文件或数据库</translation>
    </message>
    <message>
        <source>Let the running campaign finish, or cancel it, before opening another database.</source>
        <translation>打开其他数据库前，请等待正在运行的实验完成，或将其取消。</translation>
    </message>
</context>
</TS>
