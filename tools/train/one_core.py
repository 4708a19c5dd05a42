"""Settings for a training process. Import this before numpy and PyTorch."""

import os

os.environ.update(
    OMP_NUM_THREADS="1",  # one core for each worker
    OPENBLAS_NUM_THREADS="1",
    MALLOC_MMAP_MAX_="0",  # reuse freed memory, as fresh pages are slow
    MALLOC_TRIM_THRESHOLD_="4000000000",
    ONEDNN_PRIMITIVE_CACHE_CAPACITY="8192",  # keep the routine compiled for each shape
    LRU_CACHE_CAPACITY="8192",
)
