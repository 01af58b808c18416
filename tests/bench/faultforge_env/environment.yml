# FaultForge needs Python 3.14, for which the oracles' PyTorch is not to be had. Only ./dev bench installs this.
name: seula-faultforge
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.14
  - pytorch=2.10.0=cpu*
  - torchvision=0.25.0=cpu*
  - scipy
  - pip
