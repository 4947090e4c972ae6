package calcitesuggest.driver.files;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import calcitesuggest.driver.SuggestDriver;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReadTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @Test
    void oneColumnIsOverriddenAlone() {
        sql.csv("t", "tract,pop / 00417,10 / 10417,20");
        assertThat(sql.first("SELECT * FROM t")).isEqualTo(Map.of("tract", "00417", "pop", 10L));
        assertThat(sql.first("SELECT * FROM READ(t, types => 'POP text')"))
                .isEqualTo(Map.of("tract", "00417", "pop", "10"));
        assertThat(sql.first("SELECT * FROM READ(t, types => 'tract INTEGER')"))
                .isEqualTo(Map.of("tract", 417L, "pop", 10L));
    }

    @Test
    void profileShowsTheMisfitAndReadSettlesIt() {
        sql.csv("t", "day,amt / 07/01/2019,5 / 08//01/2019,6 / 19/01/2019,7");
        assertThat(sql.lines("SELECT data_type, likely_type, misfit_count, misfits FROM PROFILE(t)"))
                .containsExactly("VARCHAR,DATE,1,\"08//01/2019\"", "BIGINT,,,");
        assertThat(sql.error("SELECT * FROM READ(t, types => 'day DATE DMY')")).hasMessageContaining("'08//01/2019'");
        assertThat(sql.lines("SELECT * FROM READ(t, nulls => '\"08//01/2019\"')"))
                .containsExactly("2019-01-07,5", ",6", "2019-01-19,7");
    }

    @Test
    void profileFindsAMisfitThatTheSampleMissed() {
        sql.csv("t", "n,m / " + "1,2 / ".repeat(100_000) + "oops,2");
        assertThat(sql.lines("SELECT likely_type, misfit_count, misfits FROM PROFILE(t)"))
                .startsWith("BIGINT,1,oops");
    }

    @Test
    void theMessageForAmbiguousDatesHoldsTheCallThatSettlesThem() {
        sql.csv("my file", "Bo's day,n / 01/02/2024,1");
        assertThat(sql.lines("SELECT * FROM \"my file\"")).containsExactly("01/02/2024,1");
        String call = SuggestDriver.takeWarnings(sql.connection()).get(0).replaceAll(".*(READ\\(.*\\)).*", "$1");
        assertThat(sql.lines("SELECT * FROM " + call)).containsExactly("2024-02-01,1");
        assertThat(sql.lines("SELECT * FROM " + call.replace("DMY", "MDY"))).containsExactly("2024-01-02,1");
    }

    @Test
    void overridesTheDialectAndHeader() throws IOException {
        Files.write(sql.folder().resolve("t.txt"), "x,y!z\nŁ,b!\"c\n".getBytes(Charset.forName("windows-1250")));
        String options = "delimiter => '!', quote => '', encoding => 'windows-1250', header_row => ";
        assertThat(sql.lines("SELECT column1 FROM READ(t, " + options + "0)")).containsExactly("x,y", "Ł,b");
        assertThat(sql.first("SELECT * FROM READ(t, " + options + "1)")).isEqualTo(Map.of("x,y", "Ł,b", "z", "\"c"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            types => 'prise TEXT'    | price
            types => 'price INTEGER' | would change
            types => 'price MONEY'   | is no type
            types => 'price'         | Write them as
            header_row => 9          | ends before
            delimiter => ''          | must not be empty
            encoding => 'klingon'    | no known encoding
            """)
    void explainsAWrongOption(String option, String message) {
        sql.csv("t", "name,price / tea,1.50");
        assertThat(sql.error("SELECT * FROM READ(t, " + option + ")")).hasMessageContaining(message);
    }
}
