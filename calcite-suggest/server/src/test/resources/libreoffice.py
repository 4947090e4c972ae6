"""Follows the LibreOffice recipe of docs/clients.md in a headless office of its own, and prints what that shows."""

import os
import subprocess
import time
from pathlib import Path

import uno
from com.sun.star.beans import PropertyValue
from com.sun.star.connection import NoConnectException
from com.sun.star.sdb.CommandType import COMMAND, TABLE
from com.sun.star.sheet.DataImportMode import SQL

PIPE = f"pipe,name=suggest{os.getpid()};urp;"


def properties(**values):
    return tuple(PropertyValue(Name=name, Value=value) for name, value in values.items())


def wait_for(office):
    local = uno.getComponentContext()
    resolver = local.ServiceManager.createInstance("com.sun.star.bridge.UnoUrlResolver")
    while office.poll() is None:
        try:
            return resolver.resolve(f"uno:{PIPE}StarOffice.ServiceManager")
        except NoConnectException:
            time.sleep(0.2)
    raise SystemExit("LibreOffice did not start.")


def open_rows(services, connection, kind, command, *, direct=False):
    rows = services.createInstance("com.sun.star.sdb.RowSet")
    rows.ActiveConnection, rows.CommandType, rows.Command = connection, kind, command
    rows.EscapeProcessing = not direct
    rows.execute()
    return rows


def follow_recipe(services, desktop):
    database = Path("suggest.odb").absolute().as_uri()
    source = services.createInstance("com.sun.star.sdb.DatabaseContext").createInstance()
    source.URL = os.environ["SUGGEST_URL"]
    source.Settings.JavaDriverClass = "calcitesuggest.driver.SuggestDriver"
    source.Settings.JavaDriverClassPath = Path("suggest-jdbc.jar").absolute().as_uri()
    source.DatabaseDocument.storeAsURL(database, ())
    connection = source.getConnection("", "")

    for name in connection.Tables.ElementNames:
        print("table", name)
    print("columns", *(f"{column.Name}:{column.TypeName}" for column in connection.Tables["main.orders"].Columns))
    for name in ("main.orders", "suggest.tidy_staff_report"):
        rows = open_rows(services, connection, TABLE, name)
        rows.last()
        print("rows", name, rows.Row)

    best = open_rows(services, connection, COMMAND, os.environ["SUGGEST_QUERY"], direct=True)
    best.next()
    print("key", best.getString(1))

    sheet = desktop.loadComponentFromURL("private:factory/scalc", "_blank", 0, properties(Hidden=True)).Sheets[0]
    sheet["A1"].doImport(
        properties(DatabaseName=database, SourceType=SQL, SourceObject=best.getString(3), IsNative=True)
    )
    sheet["Z1"].Formula = '=COUNT(A:A) & " " & SUM(G:G) & " " & TEXT(MIN(B:B); "YYYY-MM-DD")'
    print("sheet", sheet["Z1"].String)


def main():
    profile = Path("profile").absolute().as_uri()
    office = subprocess.Popen(["soffice", "--headless", f"-env:UserInstallation={profile}", f"--accept={PIPE}"])
    services = wait_for(office)
    desktop = services.createInstance("com.sun.star.frame.Desktop")
    try:
        follow_recipe(services, desktop)
    finally:
        desktop.terminate()
        office.wait()


main()
