@echo off
rem A double click opens Reditum in the browser.
setlocal
set "is_new=import sys; sys.exit(sys.version_info < (3, 11))"
set "launcher=py -3"
call py -3 -c "%is_new%" >nul 2>nul && goto start
set "launcher=python"
call python -c "%is_new%" >nul 2>nul && goto start
echo Reditum needs Python 3.11 or newer. Install it, and double-click this file again:
echo Reditum braucht Python 3.11 oder neuer. Installiere es und starte diese Datei noch einmal:
echo https://www.python.org/downloads/
pause
exit /b 1

:start
if not exist "%~dp0run.py" (
  echo Unpack the whole ZIP file first. / Entpacke zuerst die ganze ZIP-Datei.
  pause
  exit /b 1
)
pushd "%~dp0"
%launcher% run.py web %* || pause
