"""The app in a browser alone: Python in a Web Worker, the browser's storage, and the build."""
