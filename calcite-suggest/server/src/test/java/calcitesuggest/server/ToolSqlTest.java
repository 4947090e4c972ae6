package calcitesuggest.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.extension.RegisterExtension;

/** SQL in the forms that Tableau, Metabase and DBeaver send. None of those tools is run. */
class ToolSqlTest {
    @RegisterExtension
    final Served served = new Served();

    @TestFactory
    Stream<DynamicTest> runsThroughApachesDriver() throws Exception {
        served.csv(
                "sales",
                "id,Region,day,at,amount,qty,ok"
                        + " / 1,East,2024-01-31,2024-01-31 10:30:45,10.50,3,true"
                        + " / 2,East,2024-02-04,2024-02-04 23:59:59,-2.75,4,false"
                        + " / 3,West,2024-12-30,2024-12-30 00:00:00,7.25,,true"
                        + " / 4,,,,,5,");
        Connection remote = served.connect();
        return Files.readAllLines(Path.of("src/test/resources/tool-sql.txt")).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("--"))
                .map(line -> line.split(" =>", 2))
                .map(parts -> DynamicTest.dynamicTest(parts[0], () -> {
                    String sql =
                            parts[0].contains("SELECT ") ? parts[0] : "SELECT " + parts[0] + " FROM sales WHERE id = 1";
                    assertThat(String.join(" / ", Served.lines(remote, sql))).isEqualTo(parts[1].strip());
                }));
    }
}
