package calcitesuggest.driver.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.files.workbook.XlsxFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TidyTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private void sheet(String lines, String... merges) {
        XlsxFile.of(lines, merges).writeTo(sql.folder().resolve("report.xlsx"));
    }

    @Test
    void unpivotsAHeaderTree() {
        sheet("|2023||2024|\ncity|H1|H2|H1|H2\nOslo|1|2|3|4", "B1:C1", "D1:E1");

        assertThat(sql.first("SELECT * FROM TIDY(report)").keySet())
                .containsExactly("city", "year", "half", "value", "source_cell");
        assertThat(sql.lines("SELECT * FROM TIDY(report)"))
                .containsExactly("Oslo,2023,H1,1,B3", "Oslo,2023,H2,2,C3", "Oslo,2024,H1,3,D3", "Oslo,2024,H2,4,E3");
    }

    @Test
    void aMergedLabelCoversOnlyItsColumns() {
        sheet("Site|Cost||\n|Low|High|Owner\nQuay|10|25|Ann\nMill|12|31|Bo", "B1:C1", "A1:A2");

        assertThat(sql.first("SELECT * FROM TIDY(report)").keySet())
                .containsExactly("Site", "Cost Low", "Cost High", "Owner");
    }

    @Test
    void dropsTotalsButNotACompanyCalledTotal() {
        sql.csv("t", "item,amt / a,1 / b,2 / East total,3 / c,4 / Total Wine Ltd,5 / West total,9 / Grand total,12");

        assertThat(sql.lines("SELECT * FROM TIDY(t)")).containsExactly("a,1", "b,2", "c,4", "Total Wine Ltd,5");
        assertThat(sql.lines("SELECT item FROM TIDY(t, totals => TRUE) WHERE is_total"))
                .containsExactly("East total", "West total", "Grand total");
    }

    @Test
    void keepsSuperscriptsApart() {
        sheet("city|2019^1|2020\nOslo|45^2|47\nRome|30|31");

        assertThat(sql.lines("SELECT * FROM TIDY(report) WHERE city = 'Oslo'"))
                .containsExactly("Oslo,2019,45,1 2,B2", "Oslo,2020,47,,C2");
    }

    @Test
    void removesARepeatedHeader() {
        sql.csv("t", "city,temp / Oslo,4 / city,temp / Rome,15");

        assertThat(sql.lines("SELECT SUM(\"temp\"), COUNT(*) FROM TIDY(t)")).containsExactly("19,2");
    }

    @Test
    void convertsThePapersFigureOneIntoItsFigureTwo() {
        sheet(Reports.FIGURE_1);

        assertThat(sql.first("SELECT * FROM TIDY(report, 'A6:E17')").keySet())
                .containsExactly("EDUCATIONAL ATTAINMENT", "category", "value", "mark", "source_cell");
        assertThat(sql.lines("SELECT * FROM TIDY(report, 'A6:E17') WHERE source_cell = 'B8'"))
                .containsExactly("Less than 9th grade,Total population (remainder),3566068,remainder,B8");
        assertThat(sql.lines("SELECT * FROM TIDY(report, 'A6:E17') WHERE mark IS NULL"))
                .hasSize(7 * 3)
                .startsWith(
                        "Less than 9th grade,White alone,7626199,,C8",
                        "Less than 9th grade,Black or African American alone,1250932,,D8");
        assertThat(sql.lines("SELECT * FROM TIDY(report, 'A19:E28') WHERE mark IS NULL"))
                .hasSize(8 * 3)
                .startsWith("Less than $10,000,White alone,1872052,,C21");
    }

    @Test
    void leavesOutTotalsOfKindsOfRowThatAlternate() {
        sql.file("t.csv", """
                Gas position

                Month,Side,Therms
                May,Bought,-30308.15
                May,Sold,31392.40
                June,Bought,-42123.79
                June,Sold,43824.55
                ,Total bought,-72431.94
                ,Total sold,75216.95
                ,Total storage fee,1210.77
                """);

        assertThat(sql.lines("SELECT Side FROM TIDY(t, totals => TRUE) WHERE is_total"))
                .containsExactly("Total bought", "Total sold");
    }

    @Test
    void leavesOutABlockOfTotals() {
        sql.file("t.csv", """
                Pupils by sex and age

                ,2023,2024
                Both sexes
                  Under 10,310,325
                  10 and over,487,502
                Male
                  Under 10,160,171
                  10 and over,240,255
                Female
                  Under 10,150,154
                  10 and over,247,247
                """);

        assertThat(sql.lines("SELECT sex, SUM(\"value\") FROM TIDY(t) GROUP BY sex ORDER BY sex"))
                .containsExactly("Female,798", "Male,826");
    }

    @Test
    void countsNoOfWhichRowTwice() {
        sql.csv("t", "item,amt / Food,420 / of which: fruit,95 / Rent,910 / Travel,130 / Total,1460");

        assertThat(sql.lines("SELECT * FROM TIDY(t)")).containsExactly("Food,420", "Rent,910", "Travel,130");
    }

    @Test
    void keepsWhatAParentHasBeyondItsChildren() {
        sheet("Exports\n\nGoods|Tonnes\nGrain|1437\n>Wheat|811\n>Barley|302\nTimber|2291\nOre|655\nTotal|4383");

        assertThat(sql.lines("SELECT SUM(Tonnes), COUNT(*) FROM TIDY(report)")).containsExactly("4383,5");
        assertThat(sql.lines("SELECT Goods, Tonnes FROM TIDY(report) WHERE mark IS NOT NULL"))
                .containsExactly("Grain (remainder),324");
    }

    @Test
    void doesNotPassOffOneTableAsTheWholeSheet() {
        sql.file("t.csv", """
                Table 1. Sales
                shop,2023,2024
                Quay,110,120
                Mill,95,99

                Table 2. Staff
                role,Men,Women,Other
                Sales,4,7,1
                Store,3,2,0
                """);

        assertThat(sql.error("SELECT * FROM TIDY(t)"))
                .hasMessageContainingAll("2 tables", "A2:C4 (Table 1. Sales)", "A7:D9 (Table 2. Staff)");
        assertThat(sql.lines("SELECT SUM(\"value\") FROM TIDY(t, 'A7:D9')")).containsExactly("17");
        assertThat(sql.lines("SELECT reason FROM SUGGEST_TIDY(t)"))
                .anyMatch(reason -> reason.contains("one of 2 tables"));
        assertThat(sql.lines(sql.lines("SELECT tidy_first FROM SUGGEST_NEXT(t)").get(0)))
                .hasSize(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {"2023,2024", "North,South"})
    void noSuggestionLosesTheCurrenciesOfRows(String columns) {
        sql.csv("t", "item," + columns + " / Rent,$1200,$1300 / Fees,€75,€80 / Margin,12%,(NA)");

        assertThat(sql.lines("SELECT sql_text FROM SUGGEST_TIDY(t) UNION ALL VALUES 'SELECT * FROM TIDY(t)'"))
                .allSatisfy(
                        query -> assertThat(String.join(" ", sql.lines(query))).contains("$", "€"));
    }

    @Test
    void aColumnIsNoTotalOfAnotherAndTheirDifference() {
        sql.file("t.csv", """
                Table 1. Jobs
                region,2024 revised,2024 first,2024 revision
                North,80713,72041,8672
                South,83122,73358,9764
                West,84709,75133,9576
                """);

        assertThat(String.join(" ", sql.lines("SELECT * FROM TIDY(t)")))
                .contains("80713", "72041")
                .doesNotContain("8672");
    }

    @Test
    void findsATotalColumnAcrossColumnsOfPercentages() {
        sheet(
                "Site|All spending|Wages||Rent|\n||Amount|Percent|Amount|Percent\nQuay|17667|4186|23.7|13481|76.3\nMill|19220|4224|22|14996|78",
                "C1:D1",
                "E1:F1");

        assertThat(sql.lines("SELECT reason FROM SHEET_PROPERTIES(report) WHERE property = 'agg_col' AND detected"))
                .singleElement()
                .asString()
                .contains("All spending", "adds up");
    }

    @Test
    void tellsUnitsApart() {
        sheet(
                "Table 1. Visitors\n\nOrigin|2023|2024\n|number\nHome|1210|1340\nAbroad|790|660\n|percent\nHome|60.5|67\nAbroad|39.5|33",
                "B4:C4",
                "B7:C7");
        sql.csv("costs", "item,2023,2024 / Rent,$1200,$1300 / Fees,€75,€80 / Margin,12%,(NA)");

        assertThat(sql.lines("SELECT unit, SUM(\"value\") FROM TIDY(report) GROUP BY unit ORDER BY unit"))
                .containsExactly("number,4000.0", "percent,200.0");
        assertThat(sql.lines("SELECT \"value\", unit, mark FROM TIDY(costs) WHERE item <> 'Rent'"))
                .containsExactly("75.00,€,", "80.00,€,", "0.12,fraction,", ",,(NA)");
    }

    @Test
    void readsNumbersAsTheRestOfTheSheetWritesThem() {
        sql.file("t.csv", "Ort;2023;2024\nKiel;1.234;3,5\nBonn;2.000,25;–7 E\n");

        assertThat(sql.lines("SELECT \"value\", mark FROM TIDY(t)"))
                .containsExactly("1234.00,", "3.50,", "2000.25,", "-7.00,E");
    }

    @Test
    void joinsTablesWithOneHeaderUnderTheirCaptions() {
        sheet(
                "*North\n*Product|*Units|*Price\nTea|12|1.5\nJam|7|2.25\n\n*South\n*Product|*Units|*Price\nTea|31|1.6\nOil|4|5.1");

        assertThat(sql.lines("SELECT section, Product, Units FROM TIDY(report)"))
                .containsExactly("North,Tea,12", "North,Jam,7", "South,Tea,31", "South,Oil,4");
    }

    @Test
    void keepsATotalColumnThatIsAMeasure() {
        sheet("Invoice 17\n\nItem|Qty|Price|Total\nTea|3|1.5|4.5\nJam|2|2.25|4.5\nOil|4|5.1|20.4\nTotal|||29.4");

        assertThat(sql.lines("SELECT SUM(Total), COUNT(*) FROM TIDY(report)")).containsExactly("29.4,3");
    }

    @Test
    void leavesRecordsAloneThoughTheyAddUp() {
        sql.csv(
                "ledger",
                "entry,net,tax / Invoice 1,1234.56,246.91 / Invoice 2,877.13,175.43 / Payment,2111.69,422.34");

        assertThat(sql.query("SELECT * FROM TIDY(ledger)")).isEqualTo(sql.query("SELECT * FROM ledger"));
    }

    @Test
    void worksOnAQuery() {
        sql.csv("t", "item,amt / a,10 / b,25 / Total,35");

        assertThat(sql.lines("SELECT * FROM TIDY((SELECT * FROM t))")).containsExactly("a,10", "b,25");
    }

    @ParameterizedTest
    @ValueSource(strings = {"price,stock", "2023,2024"})
    void noSuggestionSumsWhatAJoinHadMultipliedBefore(String columns) {
        sql.csv("t", "shop,area," + columns + " / a,N,10.5,3.25 / b,N,20.25,8.5 / c,S,31.5,1.75 / d,S,7.75,9.5");
        sql.csv("visits", "shop / a / a / b / c / c / d");
        String sums = "SELECT sql_text FROM SUGGEST_GROUPBY((SELECT * FROM TIDY(%s)))";

        assertThat(sql.lines(sums.formatted("t"))).anyMatch(text -> text.contains("SUM("));
        assertThat(sql.lines(sums.formatted("(SELECT t.* FROM t JOIN visits ON t.shop = visits.shop)")))
                .isNotEmpty()
                .noneMatch(text -> text.contains("SUM("));
    }

    @Test
    void refusesABadRange() {
        sheet(Reports.FIGURE_1);

        assertThat(sql.error("SELECT * FROM TIDY(report, 'rows 3-5')")).hasMessageContaining("not a cell range");
        assertThat(sql.error("SELECT * FROM TIDY(report, 'K90:M99')")).hasMessageContaining("K90:M99 is empty");
    }

    @Test
    void leavesOutTheBottomLineOfAccounts() {
        sheet(
                "Income statement\n\n|2023|2024\nRevenue\nGoods|1200|1350\nServices|310|402\nTotal revenue|1510|1752\nExpenses\nWages|(700)|(760)\nRent|(120)|(125)\nTotal expenses|(820)|(885)\nNet income|690|867");

        assertThat(sql.lines("SELECT section, item, \"value\" FROM TIDY(report) WHERE \"year\" = 2023"))
                .containsExactly(
                        "Revenue,Goods,1200", "Revenue,Services,310", "Expenses,Wages,-700", "Expenses,Rent,-120");
    }

    @Test
    void fillsOuterLabelsDownAndKeepsTheirNames() {
        sql.csv("stepped", "dept,name,pay / Sales,, / ,Ann,10 / ,Bo,12 / Ops,, / ,Cy,9 / ,Di,11 / Total,,42");
        sql.csv("once", "dept,name,pay / Sales,Ann,10 / ,Bo,12 / ,Subtotal,22 / Ops,Cy,9 / ,Di,11 / ,Subtotal,20");

        assertThat(sql.lines("SELECT dept, name, pay FROM TIDY(stepped)"))
                .containsExactly("Sales,Ann,10", "Sales,Bo,12", "Ops,Cy,9", "Ops,Di,11");
        assertThat(sql.query("SELECT * FROM TIDY(once)")).isEqualTo(sql.query("SELECT * FROM TIDY(stepped)"));
    }

    @Test
    void leavesOutAnAverage() {
        sql.csv("t", "name,points / Ann,5 / Bo,7 / Cy,12 / Average,8");

        assertThat(sql.lines("SELECT * FROM TIDY(t)")).containsExactly("Ann,5", "Bo,7", "Cy,12");
    }

    @Test
    void blankLinesDoNotCutATableOfWords() {
        sql.file(
                "t.csv",
                "first,second,third\n"
                        + "Drama,Crime,War\nComedy,Drama,\nHorror,,\n,,\nAction,Family,Music\nWestern,,\n".repeat(30));

        assertThat(sql.lines("SELECT COUNT(*) FROM TIDY(t)")).containsExactly("150");
    }
}
