@echo off
rem Starts Cartouche, from a distribution or a checkout. In a checkout it first builds whatever is out of date.
setlocal DisableDelayedExpansion
rem Java reads its command line in the ANSI code page, and takes a letter outside it for a wildcard.
rem So the arguments reach it through the environment, and folders by their short names.
set CARTOUCHE_ARGUMENTS=%*
for %%F in ("%~dp0.") do set "CARTOUCHE_ROOT=%%~fF"
for %%F in ("%CARTOUCHE_ROOT%") do set "ROOT=%%~sF"
set "TARGET=%ROOT%\host\desktop\target"
set "MODULES=%ROOT%\lib\modules"

set "JAVA="
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
rem The self-contained image has its own Java.
if exist "%ROOT%\mods" set "MODULES=%ROOT%\mods"
if exist "%ROOT%\mods" set "JAVA=%ROOT%\..\runtime\bin\java.exe"
if not defined JAVA goto no_java
if not exist "%JAVA%" goto bad_java_home
for %%J in ("%JAVA%") do set "JAVA_BIN=%%~dpJ"

rem Reading the release file is much quicker than starting a JVM to ask.
set "VERSION="
if exist "%JAVA_BIN%..\release" for /f "usebackq tokens=1,2 delims==" %%K in ("%JAVA_BIN%..\release") do if "%%K"=="JAVA_VERSION" set VERSION=%%L
if not defined VERSION for /f "tokens=2" %%V in ('call "%JAVA%" --version 2^>nul ^<nul') do if not defined VERSION set "VERSION=%%V"
if not defined VERSION goto old_java
for /f "delims=.-+" %%R in ("%VERSION:"=%") do set "RELEASE=%%R"
if %RELEASE% LSS 17 goto old_java

set "MAIN_JAR=%MODULES%\cartouche-desktop.jar"
set "MODULE_PATH=%MODULES%"
set "NATIVES=%ROOT%\lib\natives"
set "OPTIONS=%ROOT%\lib\jvm.options"
if not exist "%CARTOUCHE_ROOT%\pom.xml" goto start

set "MODULES=%TARGET%\lib"
set "MAIN_JAR=%TARGET%\cartouche-desktop.jar"
set "MODULE_PATH=%MAIN_JAR%;%MODULES%"
set "NATIVES=%TARGET%\natives"
set "OPTIONS=%ROOT%\host\desktop\src\main\launcher\jvm.options"
if defined CARTOUCHE_NO_BUILD goto start
if not exist "%CARTOUCHE_ROOT%\target" mkdir "%CARTOUCHE_ROOT%\target" 2>nul
if not exist "%CARTOUCHE_ROOT%\target" goto start

rem Holding the lock file open keeps a second launcher out. A read-only checkout never gets it, and gives up.
set "TRIES=0"
:lock
set "OUTCOME="
2>nul (9>"%CARTOUCHE_ROOT%\target\build.lock" call :build)
if defined OUTCOME goto %OUTCOME%
if not exist "%CARTOUCHE_ROOT%\target\building" if %TRIES% GEQ 3 goto start
if %TRIES% EQU 1 >&2 echo cartouche: waiting for another build to finish...
set /a TRIES+=1
powershell -NoProfile -Command Start-Sleep 1 <nul
goto lock

:outdated
>&2 echo cartouche: building (the first time takes a minute or two)...
set "ANNOUNCED=yes"
goto lock

:start
if not exist "%MAIN_JAR%" goto not_built
set "MAIN=dev.cartouche.desktop/dev.cartouche.desktop.cli.Main"
set "NEWER="
if %RELEASE% GEQ 24 set "NEWER=--sun-misc-unsafe-memory-access=allow"
if %RELEASE% GEQ 25 set "NEWER=%NEWER% -Xlog:aot*=off:stderr"
set "CLASS_DATA="
set "RECORDING="
if defined LOCALAPPDATA if not defined CARTOUCHE_NO_ARCHIVE call :class_data

rem The host, tools and the exporter all print UTF-8, so the console reads that for as long as they run.
set "CODE_PAGE=0"
for /f "tokens=2 delims=:." %%P in ('chcp 2^>nul ^<nul') do set /a "CODE_PAGE=%%P"
chcp 65001 <nul >nul 2>&1
"%JAVA%" "@%OPTIONS%" %NEWER% %CLASS_DATA% "-Dcartouche.home=%ROOT%" -Dcartouche.argumentsIn=CARTOUCHE_ARGUMENTS -cp "%NATIVES%" -p "%MODULE_PATH%" -m %MAIN%
set "STATUS=%ERRORLEVEL%"
if %CODE_PAGE% NEQ 0 chcp %CODE_PAGE% <nul >nul

if defined RECORDING if exist "%RECORDING%" start "" /low "%JAVA_BIN%javaw.exe" "@%OPTIONS%" -p "%MODULE_PATH%" -m dev.cartouche.desktop/dev.cartouche.desktop.launch.ClassDataArchiver "%RECORDING%" "%OPTIONS%" <nul >nul 2>&1
if "%STATUS%"=="0" exit /b 0
rem The host has said why it failed, unless Java never got as far as the host.
"%JAVA%" "@%OPTIONS%" --dry-run -p "%MODULE_PATH%" -m %MAIN% <nul >nul 2>&1
if errorlevel 1 goto unreadable
exit /b %STATUS%

rem Uses the archive for these jars on this JDK, and records this launch unless the archive has settled.
:class_data
pushd "%MODULES%"
setlocal EnableDelayedExpansion
set "STAMPS="
for %%J in ("%JAVA%" "%OPTIONS%" "%MAIN_JAR%" *.jar) do set "STAMPS=!STAMPS! %%~zJ %%~tJ"
set "STAMPS=%STAMPS:/= %"
set "STAMPS=%STAMPS:.= %"
set "STAMPS=%STAMPS:-= %"
set "KEY=0"
for %%N in (%STAMPS::= %) do set /a "KEY=(KEY*31+1%%N)&16777215" 2>nul
endlocal & set "KEY=%KEY%"
popd
for %%F in ("%LOCALAPPDATA%") do set "CACHE=%%~sF\Cartouche\class-data\%RELEASE%-%KEY%"
set CLASS_DATA="-Dcartouche.classData=%CACHE%"
if exist "%CACHE%\host.jsa" set CLASS_DATA=%CLASS_DATA% "-XX:SharedArchiveFile=%CACHE%\host.jsa"
if exist "%CACHE%\settled" exit /b 0
if not exist "%CACHE%" mkdir "%CACHE%" 2>nul
if not exist "%CACHE%" exit /b 0
set "RECORDING=%CACHE%\%RANDOM%%RANDOM%.recording"
set CLASS_DATA=%CLASS_DATA% "-XX:DumpLoadedClassList=%RECORDING%" "-Dcartouche.recording=%RECORDING%"
exit /b 0

rem Runs with the lock held and standard error closed, so it sets OUTCOME to the label that speaks for it.
:build
set "OUTCOME=start"
if exist "%CARTOUCHE_ROOT%\target\building" goto rebuild
if not exist "%CARTOUCHE_ROOT%\target\built" goto rebuild
if not exist "%CARTOUCHE_ROOT%\plugins" goto rebuild
if not exist "%MAIN_JAR%" goto rebuild
if not exist "%CARTOUCHE_ROOT%\target\modules.txt" goto rebuild
for /f "usebackq" %%J in ("%CARTOUCHE_ROOT%\target\modules.txt") do if not exist "%TARGET%\lib\%%J" goto rebuild
powershell -NoProfile -Command "Set-Location -LiteralPath $env:CARTOUCHE_ROOT; $built = (Get-Item target\built).LastWriteTime; $sources = @(Get-Item pom.xml, */pom.xml, */*/pom.xml) + @(Get-Item */src/main, */*/src/main | Get-ChildItem -Recurse); exit [int][bool]($sources | Where-Object LastWriteTime -gt $built)" <nul >nul
if not errorlevel 1 exit /b 0
:rebuild
set "OUTCOME=no_maven"
where /q mvn || exit /b 0
set "OUTCOME=outdated"
if not defined ANNOUNCED exit /b 0
set "OUTCOME=build_failed"
>"%CARTOUCHE_ROOT%\target\building" echo building
pushd "%CARTOUCHE_ROOT%"
set "GAMES="
for /d %%M in (cartridge-*) do call set "GAMES=%%GAMES%%,%%M"
call mvn -B -q -Dquick -Dstyle.color=never -pl "host/desktop%GAMES%" -am package <nul >target\build.log 2>&1
if not errorlevel 1 move /y target\building target\built >nul && set "OUTCOME=start"
dir /b "%TARGET%\lib\*.jar" >target\modules.txt
popd
exit /b 0

:no_java
>&2 echo cartouche: Java was not found; install Java 17 or later, or set JAVA_HOME.
goto failed

:bad_java_home
>&2 echo cartouche: JAVA_HOME has no bin\java.exe; point it at Java 17 or later, or unset it.
goto failed

:old_java
>&2 echo cartouche: Java 17 or later is needed, but "%JAVA%" is older; install a newer one, or set JAVA_HOME.
goto failed

:no_maven
>&2 echo cartouche: This checkout needs building, but Maven was not found; install Maven 3.8 or later.
goto failed

:build_failed
>&2 type "%CARTOUCHE_ROOT%\target\build.log"
>&2 echo cartouche: The build failed, for the reason Maven gives above.
goto failed

:not_built
>&2 echo cartouche: Cartouche has not been built in "%CARTOUCHE_ROOT%"; run mvn package there.
goto failed

:unreadable
>&2 echo cartouche: "%JAVA%" cannot start Cartouche from "%CARTOUCHE_ROOT%"; unpack both in folders whose paths have only the letters A to Z.

rem A double-click gives no arguments, and its console closes when this ends.
:failed
if not defined CARTOUCHE_ARGUMENTS pause >&2
exit /b 1
