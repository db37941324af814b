@echo off
rem Starts Cartouche, from a distribution or a checkout. In a checkout it first builds whatever is out of date.
setlocal DisableDelayedExpansion
for %%F in ("%~dp0.") do set "CARTOUCHE_ROOT=%%~fF"
set "TARGET=%CARTOUCHE_ROOT%\host\desktop\target"

set "JAVA="
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if not defined JAVA_HOME for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if not defined JAVA goto no_java
if not exist "%JAVA%" goto bad_java_home

set "RELEASE=0"
for /f "tokens=3" %%V in ('call "%JAVA%" -version 2^>^&1 ^<nul ^| findstr /c:" version "') do (
  for /f "delims=.-+" %%R in ("%%~V") do set "RELEASE=%%R"
)
if %RELEASE% LSS 17 goto old_java

set "MODULES=%CARTOUCHE_ROOT%\lib\modules"
set "MAIN_JAR=%MODULES%\cartouche-desktop.jar"
set "MODULE_PATH=%MODULES%"
set "NATIVES=%CARTOUCHE_ROOT%\lib\natives"
set "OPTIONS=%CARTOUCHE_ROOT%\lib\jvm.options"
if not exist "%CARTOUCHE_ROOT%\pom.xml" goto start

set "MODULES=%TARGET%\lib"
set "MAIN_JAR=%TARGET%\cartouche-desktop.jar"
set "MODULE_PATH=%MAIN_JAR%;%MODULES%"
set "NATIVES=%TARGET%\natives"
set "OPTIONS=%CARTOUCHE_ROOT%\host\desktop\src\main\launcher\jvm.options"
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
set "USE_ARCHIVE="
set "RECORD="
if defined LOCALAPPDATA if not defined CARTOUCHE_NO_ARCHIVE call :class_data %1
"%JAVA%" "@%OPTIONS%" %NEWER% %USE_ARCHIVE% %RECORD% "-Dcartouche.home=%CARTOUCHE_ROOT%" ^
  "-Dorg.lwjgl.librarypath=%NATIVES%" -p "%MODULE_PATH%" -m %MAIN% %*
set "STATUS=%ERRORLEVEL%"
if defined RECORD start "" /low "%JAVA:java.exe=javaw.exe%" "@%OPTIONS%" -p "%MODULE_PATH%" ^
  -m dev.cartouche.desktop/dev.cartouche.desktop.launch.ClassDataArchiver "%RECORDING%" %COMMAND% ^
  "@%OPTIONS%" -p "%MODULE_PATH%" -m %MAIN% <nul >nul 2>&1
exit /b %STATUS%

rem Uses the archive for these jars on this JDK, and records this launch until its command has settled.
:class_data
set "KEY=0"
for %%J in ("%JAVA%" "%OPTIONS%" "%MAIN_JAR%" "%MODULES%\*.jar") do (
  for /f "tokens=1-6 delims=./-: " %%A in ("%%~zJ %%~tJ") do set /a "KEY=(KEY*31+%%A+1%%B*7+1%%C*211+1%%D*6733+1%%E*61+1%%F)&0x7fffffff" 2>nul
)
set "CACHE=%LOCALAPPDATA%\Cartouche\class-data\%RELEASE%-%KEY%"
set "COMMAND=other"
if "%~1"=="" set "COMMAND=shelf"
for %%C in (play run list) do if "%~1"=="%%C" set "COMMAND=%%C"
if exist "%CACHE%\host.jsa" set USE_ARCHIVE="-XX:SharedArchiveFile=%CACHE%\host.jsa"
if exist "%CACHE%\%COMMAND%.settled" exit /b 0
if not exist "%CACHE%" mkdir "%CACHE%" 2>nul
set "RECORDING=%CACHE%\%RANDOM%%RANDOM%.recording"
if exist "%CACHE%" set RECORD="-XX:DumpLoadedClassList=%RECORDING%"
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
exit /b 1

:bad_java_home
>&2 echo cartouche: JAVA_HOME has no bin\java.exe; point it at Java 17 or later, or unset it.
exit /b 1

:old_java
>&2 echo cartouche: Java 17 or later is needed, but "%JAVA%" is older; install a newer one, or set JAVA_HOME.
exit /b 1

:no_maven
>&2 echo cartouche: This checkout needs building, but Maven was not found; install Maven 3.8 or later.
exit /b 1

:build_failed
>&2 type "%CARTOUCHE_ROOT%\target\build.log"
>&2 echo cartouche: The build failed, for the reason Maven gives above.
exit /b 1

:not_built
>&2 echo cartouche: Cartouche has not been built in "%CARTOUCHE_ROOT%"; run mvn package there.
exit /b 1
