@echo off
rem Runs calcite-suggest from an unpacked distribution on Windows.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
"%java%" "@%~dp0config\java.options" %SUGGEST_JAVA_OPTIONS% -jar "%~dp0suggest.jar" %*
exit /b %ERRORLEVEL%
