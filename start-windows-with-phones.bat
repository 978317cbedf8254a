@echo off
rem A double click opens Reditum in the browser, and lets phones in the same Wi-Fi join.
call "%~dp0start-windows.bat" --lan
