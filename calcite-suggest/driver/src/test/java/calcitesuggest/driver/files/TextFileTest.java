package calcitesuggest.driver.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Playground;
import calcitesuggest.driver.SuggestDriver;
import calcitesuggest.driver.files.base.Limits;
import calcitesuggest.driver.files.base.TableSnapshot;
import calcitesuggest.table.Values;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @RegisterExtension
    final Playground sql = new Playground();

    /** The names and rows of a text, with bars between cells. */
    private String read(String text) {
        TableSnapshot table = FileFormats.read(sql.file("t.csv", text), "t");
        Stream<String> rows = table.rows()
                .map(row -> Arrays.stream(row)
                        .map(value -> value == null ? "" : Values.text(value))
                        .collect(Collectors.joining("|")));
        return Stream.concat(Stream.of(String.join("|", table.sample().rows().columnNames())), rows)
                .collect(Collectors.joining(" / "));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "name,price\ntea,1.50\njam,2.25\n",
                "name;price\r\ntea;1,50\r\njam;2,25",
                "name\tprice\rtea\t1,50\rjam\t2,25\r",
                "name|price\ntea|1.50\njam|2.25\n",
                "name   price\ntea     1.50\njam     2.25\n",
                "name, price\ntea, 1.50\njam, 2.25\n",
                "\"name\", \"price\"\n\"tea\", \"1.50\"\n\"jam\", \"2.25\"\n",
                "'name','price'\n'tea','1.50'\n'jam','2.25'\n",
                "\ufeff\"name\",price\ntea,\"1,50 \u20ac\"\njam,\"2,25 \u20ac\"\n",
                "sep=;\nname;price\ntea;1.50\njam;2.25\n",
                "\n\nname,price\n\ntea,1.50\n,\njam,2.25\n\n\n",
                "Price list\nname,price\ntea,1.50\njam,2.25\n",
                "Price list,\n,\nname,price\ntea,1.50\njam,2.25\n,\nSource: our shop,\n",
                "# exported, by hand, in May\nname;price\ntea;1,50\njam;2,25\nPrices include tax at the usual rate\n",
                "name,price\ntea,1.50,\njam,2.25,\n"
            })
    void everyDialectGivesTheSameTable(String text) {
        assertThat(read(text)).isEqualTo("name|price / tea|1.50 / jam|2.25");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            1,2.5 / 7,3.5                          => column1|column2 / 1|2.5 / 7|3.5
            Ann,31 / Bo,45                         => column1|column2 / Ann|31 / Bo|45
            2019,2020 / 5,6 / 7,8                  => 2019|2020 / 5|6 / 7|8
            id,0,1 / a,5,6 / b,7,2                 => id|0|1 / a|5|6 / b|7|2
            city,1/22/20 / Oslo,4                  => city|1/22/20 / Oslo|4
            a,,A,a / 1,2,3,4                       => a|column2|A_2|a_3 / 1|2|3|4
            a,b,c / 1,2 / 3,4,5,6                  => a|b|c|column4 / 1|2|| / 3|4|5|6
            item,cost / ,$ / tea,2 / jam,3         => item|cost $ / tea|2 / jam|3
            a,b / x,y /  / u,v,w / p,q             => a|b|column3 / x|y| / u|v|w / p|q|
            student,t1,t2 / Ann,5, / Bo,,          => student|t1|t2 / Ann|5| / Bo||
            n / 1 / "" / 3                         => n / 1 /  / 3
            price / 1,50 / 2,25                    => price / 1.50 / 2.25
            Full name / Ann Lee / Bo Ek            => Full name / Ann Lee / Bo Ek
            id / "a,b" / "c,d"                     => id / a,b / c,d
            ,Men,,Women, / x,lo,hi,lo,hi / a,1,2,3,4 => x|Men lo|Men hi|Women lo|Women hi / a|1|2|3|4
            Account:,17 /  / day,n,m / Mon,1,2     => day|n|m / Mon|1|2
            a,b / "say \\"hi\\", Bo",1             => a|b / say "hi", Bo|1
            a,b / "say "hi" to, Bo",1 / "Big" Joe,2   => a|b / say "hi" to, Bo|1 / "Big" Joe|2
            a,b / 5" nail,1 / 7" nail,2            => a|b / 5" nail|1 / 7" nail|2
            """)
    void findsTheShape(String rows, String expected) {
        assertThat(read(rows.replace(" / ", "\n") + "\n")).isEqualTo(expected);
    }

    @Test
    void aLineOfUnitsMayHaveADashForNone() {
        sql.csv("t", "sku,quantity,amount / ,-,$ / TEA,7,31.50 / JAM,9,57.60");

        assertThat(sql.lines("SELECT SUM(quantity), SUM(\"amount $\"), COUNT(*) FROM t"))
                .containsExactly("16,89.10,2");
    }

    @Test
    void aQuirkFarDownTheFileIsStillRead() {
        assertThat(read("a,b\n" + "\"x\",1\n".repeat(500) + "\"say \"hi\" now\",2\n"))
                .endsWith("x|1 / say \"hi\" now|2");
        assertThat(read("a,b\n" + "\"x\",1\n".repeat(500) + "\"say \\\"hi\\\"\",2\n"))
                .endsWith("x|1 / say \"hi\"|2");
    }

    @ParameterizedTest
    @CsvSource({
        "UTF-8,東京",
        "UTF-16,Łódź",
        "x-UTF-16LE-BOM,Łódź",
        "windows-1252,Zürich",
        "windows-1252,from £1",
        "windows-1251,Санкт-Петербург и Москва"
    })
    void readsGzippedTextInAnyEncoding(String encoding, String city) throws IOException {
        try (OutputStream file =
                new GZIPOutputStream(Files.newOutputStream(sql.folder().resolve("t.csv.gz")))) {
            file.write(("city,n\n" + "Oslo,1\n".repeat(30_000) + city + ",2\n").getBytes(Charset.forName(encoding)));
        }
        assertThat(sql.lines("SELECT city FROM t WHERE n = 2")).containsExactly(city);
    }

    @Test
    void describeSaysHowTheFileWasRead() {
        sql.csv("t", "Prices /  / name;price / tea;1,50 / jam;NA /  / Source: our shop");
        List<Map<String, Object>> columns = sql.query("DESCRIBE t");
        assertThat(columns.get(0).get("file"))
                .asString()
                .contains("delimiter ';'", "header in row 3", "2 lines of title", "notes skipped from row 7");
        assertThat(columns.get(1)).containsEntry("cells", "decimal comma; 'NA' is NULL");
    }

    @Test
    void aRepeatedHeaderIsReportedOnce() {
        sql.csv("t", "city,temp / Oslo,4 / city,temp / Rome,15");
        assertThat(sql.lines("SELECT * FROM t")).hasSize(3);
        assertThat(SuggestDriver.takeWarnings(sql.connection()))
                .singleElement()
                .asString()
                .contains("repeated in 1 row, first in row 3");
        sql.lines("SELECT * FROM t");
        assertThat(SuggestDriver.takeWarnings(sql.connection())).isEmpty();
    }

    @Test
    void totalsAndDoubtfulThousandsAreReported() {
        sql.csv("t", "item,n / tea,\"1,234\" / Total,\"1,234\"");
        assertThat(sql.lines("SELECT n FROM t")).containsExactly("1234", "1234");
        assertThat(String.join(" ", SuggestDriver.takeWarnings(sql.connection())))
                .contains("Row 3 looks like a total", "DECIMAL COMMA");
    }

    @Test
    void aTruncatedFileNamesThePlace() throws IOException {
        sql.file("cut.csv", "a,b\n1,\"x\"\n2,\"y");
        assertThat(sql.error("SELECT * FROM cut"))
                .hasMessageContainingAll("cut.csv", "line 3, field 2", "save it again");
        Path packed = sql.folder().resolve("packed.csv.gz");
        try (OutputStream file = new GZIPOutputStream(Files.newOutputStream(packed))) {
            file.write("a,b\n1,2\n".repeat(1000).getBytes(UTF_8));
        }
        Files.write(packed, Arrays.copyOf(Files.readAllBytes(packed), 40));
        assertThat(sql.error("SELECT * FROM packed")).hasMessageContainingAll("packed.csv.gz", "cut short");
    }

    @Test
    void refusesWhatIsPastTheLimits() {
        sql.file("wide.csv", "a,".repeat(Limits.COLUMNS) + "z\n");
        sql.file("cell.csv", "a,b\n1," + "x".repeat(Limits.CELL_CHARACTERS + 1) + "\n");
        sql.file("open.csv", "a,b\n1,\"" + "x".repeat(3 * Limits.CELL_CHARACTERS));
        sql.file("deep.json", "[".repeat(100_000));
        for (String table : List.of("wide", "cell", "open", "deep")) {
            SuggestException failure = sql.error("SELECT * FROM " + Playground.quote(table));
            assertThat(failure.code()).as(table).isEqualTo(Code.LIMIT_EXCEEDED);
            assertThat(failure).hasMessageContaining(table + ".");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"計", "é", "€", "ł", "я", "±", "😀"})
    void oneLetterBeyondAsciiShowsUtf8(String letter) {
        sql.file("t.csv", "name,n\n" + "Oslo,1\n".repeat(50) + letter + ",2\n");
        assertThat(sql.lines("SELECT name FROM t WHERE n = 2")).containsExactly(letter);
    }
}
