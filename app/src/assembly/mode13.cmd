@echo off
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
if exist "%~dp0runtime\bin\java.exe" set "java=%~dp0runtime\bin\java"
"%java%" "@%~dp0config\jvm.options" "-Dmode13.root=%~dp0." -jar "%~dp0mode13.jar" %*
exit /b %errorlevel%
