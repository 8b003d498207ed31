@echo off
rem Opens the app, or runs a command with no window. Decides as build/command/task.mjs does.
setlocal
set "program=%~dp0..\citizens-chess.exe"
set "commands=%~dp0..\resources\app.asar\out\main\cli.js"

:next
set "word=%~1"
if not defined word goto window
rem An equals sign separates arguments here, so this also skips --data-dir=FOLDER.
if "%word%"=="--data-dir" (
  shift
  shift
  goto next
)
for %%q in (--json -h --help -V --version) do if "%word%"=="%%q" goto command
if "%word:~0,1%"=="-" goto window

:command
set "ELECTRON_RUN_AS_NODE=1"
"%program%" "%commands%" %*
exit /b %errorlevel%

:window
set "ELECTRON_RUN_AS_NODE="
"%program%" %*
exit /b %errorlevel%
