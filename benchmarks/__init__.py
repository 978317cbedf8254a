"""Scripts that measure the project; run each as `python -m benchmarks.NAME`."""
