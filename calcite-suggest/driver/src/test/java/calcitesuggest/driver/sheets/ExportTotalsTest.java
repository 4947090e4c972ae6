package calcitesuggest.driver.sheets;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Playground;
import calcitesuggest.driver.SuggestDriver;
import calcitesuggest.driver.files.workbook.XlsxFile;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ExportTotalsTest {
    @RegisterExtension
    final Playground sql = new Playground();

    /** In each table, ! marks the rows that repeat others. The other rows' last numbers must come out, and none of those. */
    static Stream<String> tables() {
        return Stream.of(
                "item,2023 / Sales,184542 / Cost of sales,116991 / !Gross profit,67551 / Wages,40948 / !Operating income,26603",
                "item,2023 / Revenue,184542 / Revenue growth,0.12 / Cost of sales,116991 / !Gross profit,67551 / Tax,4094 / !Net income,63457",
                "item,amt / Sales,9127.5 / Rent,811.25 / !Net operating income,8316.25 / Other expenses, /   Fees,51.5 /   Fines,20.25 / !Total other expenses,71.75 / !Net other income,-71.75 / !Net income,8244.5",
                "item,amt / Rent,911.5 / Car,8053.6 /   Fuel,1926.61 / !Total car,9980.21 / Post,275.41 / !Total,11167.12",
                "item,amt / Cash,9412.75 / Stock,1377.5 / !Total assets,10790.25 / Loans,4120.1 / Cards,311.4 / !Total liabilities,4431.5 / Capital,5000.25 / Net income,1358.5 / !Total equity,6358.75",
                "item,2023 / Salary,41273 / Interest,1312 / !Total in,42585 / Rent,12911 / Food,7342 / !Total out,20253 / !Left over,22332",
                "科目,金額 / 売上高,184542 / 売上原価,116991 / !売上総利益,67551 / 管理費,40948 / !営業利益,26603",
                "地区,人口 / !合计,9731 / 北京,2189 / 天津,1387 / 河北,6155",
                "Filiale,Umsatz / Bonn,412 / Köln,977 / !Zwischensumme,1389 / Ulm,305 / Kiel,58 / !Zwischensumme,363 / !Insgesamt,1752",
                "Row Labels,qty / !East,57 / Chairs,12 / Desks,45 / !West,40 / Chairs,9 / Lamps,31 / !Grand Total,97",
                "doc,text,amount / 11,a,120.5 / 12,b,310.25 / !*,,430.75 / 13,c,77.1 / 14,d,903.5 / !*,,980.6 / !**,,1411.35",
                "mark,vendor,date,amount / ,100010,2024-10-14,1200 / ,100010,2024-10-15,-200 / !*,100010,,1000 / ,100020,2024-10-17,350.5 / ,100020,2024-10-21,149.5 / !*,100020,,500 / !**,,,1500",
                "channel,users,rate,visits / Search,4120,51.5,9127 / Direct,977,48.25,1533 / Mail,312,60.5,704 / !,5100,52.75,11364",
                "date,text,amount / !2024-03-01,Opening balance,812.4 / 2024-03-02,Invoice,120.55 / 2024-03-03,Invoice,310.25 / 2024-03-04,Payment,430.8 / !2024-03-31,Closing balance,1674",
                "date,shop,note,paid by,way,ref,amount / 2024-03-02,Inn,lunch,Ann,card,a1,12.5 / 2024-03-03,Bar,tea,Bo,card,a2,3.25 / 2024-03-04,Spa,day,Cy,balance,,40.8",
                "code,name,n / DE11,Stuttgart,41273 / DE12,Karlsruhe,28112 / DE21,Munich,47731 / DE22,Passau,12554 / !DE1,West,69385 / !DE2,South,60285",
                "period,t / !2023,127 / 2023 Q1,31 / Q2,29 / Q3,35 / Q4,32",
                "year,period,rate / 2023,Q01,3.5 / 2023,Q02,3.6 / 2023,Q03,3.9 / 2023,Q04,4.2 / !2023,Q05,3.8",
                "year,sex,n / 2022,F,411 / 2022,M,397 / !2022,T,808 / 2023,F,423 / 2023,M,402 / !2023,T,825",
                "geo,rate / !EU27_2020,6.1 / AT,5.1 / BE,5.5 / DE,3.1 / ES,12.2 / FI,7.2 / FR,7.3 / IT,7.7 / NL,3.6 / CH,4.1",
                "country,n / Brazil,21131 / !Asia,143967 / India,141720 / Syrian Arab Republic,2247 / Chad,1772 / Peru,3404 / !World,170274",
                "area,n / !United States,4500045 / !North,1200012 / !South,1500015 / !West,1800018 /   A,100001 /   B,200002 /   C,900009 /   D,300003 /   E,400004 /   F,800008 /   G,500005 /   H,600006 /   I,700007",
                "item,amt / Operating, /   Receipts,7186.5 /   Payments,-955.25 / !Net cash from operating,6231.25 / Investing, /   Truck,-739.5 / !Net cash from investing,-739.5 / !Net increase,5491.75",
                "item,amt / Costs, /   Books,1057.25 /   Paper,200.5 / !Total costs,1257.75 /   Tips,400.25 / Fees,31.5",
                "hat,adet / Kuzey,412 / Güney,977 / Doğu,305 / !GENEL TOPLAM,1694",
                "mark,ref,date,amount / ,1911,2024-01-01,-628.75 / ,1339,2024-01-02,-452.5 / !*,,,-1081.25 / !** Account 40,,,-1081.25 / ,1832,2024-01-03,-531.5 / ,1751,2024-01-04,-53.25 / !*,,,-584.75 / !** Account 41,,,-584.75 / !***,,,-1666",
                "day,text,amount / 20240302,Invoice,120.55 / 20240303,Invoice,310.25 / 20240304,Payment,430.8 / 20240305,Fee,3.5",
                "date,text,ref,amount / 2024-03-02,Inn,a1,12.5 / 2024-03-03,Bar,a2,3.25 / 2024-03-04,Spa,a3,40.8 / , / !Credit limit,,,2500",
                "date,text,amount / 2024-03-02,Inn,12.5 / 2024-03-03,Bar,3.25 / 2024-03-04,Spa,40.8 / ,Not posted yet,7.75",
                "day,kwh / 2024-03-02,12.5 / 2024-03-03,3.25 / 2024-03-04,40.8 / !Maximum,40.8",
                "country,series,n / Chad,Population total,1772 / Peru,Population total,3404 / Oman,Population total,457 / Togo,Population total,884");
    }

    @ParameterizedTest
    @MethodSource("tables")
    void dataStaysAndTotalsGo(String table) {
        sql.file("t.csv", table.replace("!", "").replace(" / ", "\n"));

        assertThat(sql.query("SELECT * FROM TIDY(t)").stream()
                        .map(row -> row.values().stream()
                                .filter(Number.class::isInstance)
                                .map(number -> ((Number) number).doubleValue())
                                .reduce((first, last) -> last)
                                .orElseThrow()))
                .containsExactlyElementsOf(Stream.of(table.split(" / "))
                        .skip(1)
                        .filter(row -> !row.startsWith("!") && !row.endsWith(","))
                        .map(row -> Double.valueOf(row.substring(row.lastIndexOf(',') + 1)))
                        .toList());
    }

    @Test
    void yearsAndQuartersGoFromAmongTheColumns() {
        sql.csv("t", "zona,enero,febrero,marzo,Q1,Total / Norte,11,17,23,51,51 / Sur,7,19,31,57,57");

        assertThat(sql.lines("SELECT COUNT(*), SUM(value) FROM TIDY(t)")).containsExactly("6,108");
    }

    @Test
    void amongAllCountriesALineIsAGroupIfItIsCodedLikeTheGroups() {
        Stream<String> countries = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA3).stream()
                .map(code -> "Name " + code + "," + code);
        Stream<String> groups = IntStream.range(0, 24).mapToObj(i -> "Income class " + i + ",QM" + (char) ('A' + i));
        Stream<String> others = Stream.of("Borrowers,QZZ", "Kosovo,XKX", "Channel Islands,CHI");
        sql.csv(
                "t",
                "name,code,rate / "
                        + Stream.of(countries, groups, others)
                                .flatMap(rows -> rows)
                                .map(row -> row + "," + Math.floorMod(row.hashCode(), 997) / 100.0)
                                .collect(Collectors.joining(" / ")));

        assertThat(sql.lines("SELECT name FROM TIDY(t) WHERE name NOT LIKE 'Name%'"))
                .containsExactly("Kosovo", "Channel Islands");
    }

    @Test
    void aChanceMatchAmongManyRecordsIsNoTotal() {
        sql.csv(
                "t",
                "name,n / "
                        + IntStream.range(0, 900)
                                .mapToObj(i -> (i == 500 ? "Davon" : "Ann" + i) + "," + (1000 - i))
                                .collect(Collectors.joining(" / ")));

        assertThat(sql.lines("SELECT COUNT(*) FROM TIDY(t)")).containsExactly("900");
    }

    @Test
    void splitEvidenceIsRefusedWithTheArgumentsThatSettleIt() {
        sql.csv("t", "Shops /  / shop,sales / Quay,411 / Mill,923 / Dock,257 / Total sales,1490");

        assertThat(sql.error("SELECT * FROM TIDY(t)")).hasMessageContaining("row 7 (Total sales)", "as_totals => '7'");
    }

    @Test
    void theUserOverrulesTheEvidence() {
        sql.csv("t", "item,amt / a,11 / b,23 / c,40 / Total,74");

        assertThat(sql.lines("SELECT item FROM TIDY(t, as_data => '5', as_totals => '2-3')"))
                .containsExactly("c", "Total");
        assertThat(sql.error("SELECT * FROM TIDY(t, as_data => 'row 5')").code())
                .isEqualTo(Code.BAD_ARGUMENT);
    }

    @Test
    void whatIsLeftOutIsSaidAndListed() {
        sql.csv("t", "Costs /  / item,amt / a,11 / b,23 / Total,34 /  / Source: our books");

        assertThat(sql.lines("SELECT * FROM TIDY(t)")).containsExactly("a,11", "b,23");
        assertThat(SuggestDriver.takeWarnings(sql.connection()))
                .anyMatch(line -> line.contains("left out 1 total row (6) and 2 lines of titles and notes"));
        assertThat(sql.lines("SELECT cell_range, role, repeats FROM SHEET_CELLS(t)"))
                .containsExactly(
                        "A1:A1,title,",
                        "A3:B3,header,",
                        "A4:A5,label,",
                        "B4:B5,data,",
                        "A6:B6,total,A4:B5",
                        "A8:A8,note,");
    }

    @Test
    void hiddenRowsThatTheSheetsTotalSkipsAreMarked() {
        String row = "<row%s><c t='inlineStr'><is><t>%s</t></is></c><c>%s</c></row>";
        XlsxFile.ofXml(
                        "<sheetData><row><c t='inlineStr'><is><t>item</t></is></c><c t='inlineStr'><is><t>amt</t></is></c></row>"
                                + row.formatted("", "a", "<v>11</v>") + row.formatted(" hidden='1'", "b", "<v>23</v>")
                                + row.formatted("", "c", "<v>40</v>")
                                + row.formatted("", "Total", "<f>SUBTOTAL(109,B2:B4)</f><v>51</v>") + "</sheetData>")
                .writeTo(sql.folder().resolve("t.xlsx"));

        assertThat(sql.lines("SELECT * FROM TIDY(t)")).containsExactly("a,11,", "b,23,hidden", "c,40,");
    }
}
