channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12
  - pytorch-cpu=2.10
  - onnx
  - gensim
  - scikit-learn
  - python-crfsuite
  - ruff
  - mypy
