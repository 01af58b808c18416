# Python for the oracles, the peer benchmarks and their linters. Seula itself needs none of it.
name: seula-python
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.11
  - pytorch=2.13.0=cpu*
  - torchvision=0.28.0=cpu*  # PyTorchFI requires it
  - ml_dtypes
  - numpy
  - scikit-learn
  - scipy
  - pip
