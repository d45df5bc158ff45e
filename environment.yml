# The same set-up as `make lab`, for conda and Windows. A test keeps it in step with pyproject.toml.
name: aoc2024
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11,<4
  - anywidget>=0.9.18,<1
  - ipykernel>=6.29,<8
  - ipython>=8.26,<10
  - ipywidgets>=8.1.5,<9
  - jupyter_core>=5.7,<6
  - jupyter_server>=2.14,<3
  - jupyterlab>=4.4,<5
  - matplotlib-base>=3.10,<4
  - nbclient>=0.10,<1
  - nbconvert-core>=7.16.6,<8
  - nbformat>=5.10,<6
  - nh3>=0.2.19,<1
  - numpy>=2.0,<3
  - pillow>=10.4,<14
  - psutil>=7.2,<8
  - pygments>=2.18,<3
  - tornado>=6.4,<7
  - tqdm>=4.66,<5
  - traitlets>=5.14,<6
  - hypothesis>=6.130,<7
  - nbval>=0.11,<1
  - pytest>=8.3,<10
  - pytest-xdist>=3.6,<4
  - pyyaml>=6.0.2,<7
  - pip
  - pip:
      # conda-forge's python-isal reports version 0.0.0, so pip would overwrite it.
      - isal>=1.7.1,<2
      - --editable .
