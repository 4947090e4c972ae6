package calcitesuggest.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Path;
import java.sql.Connection;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import schemacrawler.crawl.SchemaCrawler;
import schemacrawler.schema.Catalog;
import schemacrawler.schema.Table;
import schemacrawler.schemacrawler.SchemaCrawlerOptionsBuilder;
import schemacrawler.schemacrawler.SchemaRetrievalOptionsBuilder;
import us.fatehi.utility.datasource.DatabaseConnectionSource;
import us.fatehi.utility.datasource.DatabaseConnectionSources;
import us.fatehi.utility.datasource.MultiUseUserCredentials;

/** Clients that know nothing of this project. */
class OtherClientsTest {
    /** Apache's bundle holds all that its driver needs, but for the logging interface. */
    private static final String AVATICA =
            "target/clients/avatica.jar" + File.pathSeparator + "target/clients/slf4j-api.jar";

    private static final String SQLLINE = "target/clients/sqlline.jar";

    @RegisterExtension
    final Served served = new Served();

    @BeforeEach
    void fill() throws Exception {
        served.examples();
        served.outside("views.sql", "CREATE VIEW big AS SELECT id, amount FROM orders WHERE amount > 300");
    }

    @Test
    void theStockDriverAloneGetsSuggestions() throws Exception {
        String printed = Served.run(
                "java",
                "-cp",
                AVATICA,
                "src/test/resources/StockClient.java",
                "SELECT left_columns FROM SUGGEST_JOIN(orders, customers, top => 1)",
                served.server().jdbcUrl(Serialization.PROTOBUF),
                "jdbc:avatica:remote:url=" + served.server().uri());

        assertThat(printed.lines()).containsExactly("customer_id", "customer_id");
    }

    @ParameterizedTest
    @EnumSource
    void sqllineBrowsesAndQueries(Serialization serialization) throws Exception {
        Path script = served.outside(
                "script.sql",
                "!tables / !columns big / !typeinfo / !dbinfo / SELECT from_table, to_table FROM suggest.relationships;"
                        + " / EXPLAIN PLAN FOR SELECT * FROM orders;");

        String printed = Served.run(
                "java",
                "-Duser.home=" + script.getParent(),
                "-cp",
                SQLLINE + File.pathSeparator + AVATICA,
                "sqlline.SqlLine",
                "--outputformat=csv",
                "--connectInteractionMode=notAskCredentials",
                "-u",
                served.server().jdbcUrl(serialization),
                "-f",
                script.toString());

        assertThat(printed)
                .contains(
                        "'main','orders','TABLE'",
                        "'suggest','tidy_staff_report','VIEW'",
                        "'big','amount','3','DECIMAL'")
                .contains("'orders','customers'", "NEXT_STEP JOIN");
    }

    @ParameterizedTest
    @EnumSource
    void schemaCrawlerFindsEveryTableAndColumn(Serialization serialization) throws Exception {
        Catalog remote = crawl(served.server().jdbcUrl(serialization));
        Catalog local = crawl("jdbc:suggest:data=" + served.data() + ";init="
                + served.settings().init().orElseThrow());

        assertThat(remote.getTables())
                .extracting(Table::getName)
                .contains("orders", "big", "functions", "arguments", "relationships", "next_steps", "tidy_staff_report")
                .hasSameElementsAs(
                        local.getTables().stream().map(Table::getName).toList());
        assertThat(remote.getTables())
                .allSatisfy(table -> assertThat(table.getColumns()).isNotEmpty());
        assertThat(table(remote, "big").getColumns())
                .extracting(column ->
                        column.getName() + " " + column.getColumnDataType().getName())
                .containsExactly("id BIGINT", "amount DECIMAL");
        assertThat(table(local, "orders").getImportedForeignKeys())
                .extracting(key -> key.getPrimaryKeyTable().getName())
                .containsExactlyInAnyOrder("customers", "products");
    }

    private static Catalog crawl(String url) throws Exception {
        try (DatabaseConnectionSource source = DatabaseConnectionSources.newDatabaseConnectionSource(
                        url, new MultiUseUserCredentials("", ""));
                Connection connection = source.get()) {
            return new SchemaCrawler(
                            source,
                            SchemaRetrievalOptionsBuilder.builder()
                                    .fromConnnection(connection)
                                    .toOptions(),
                            SchemaCrawlerOptionsBuilder.newSchemaCrawlerOptions())
                    .crawl();
        }
    }

    private static Table table(Catalog catalog, String name) {
        return catalog.getTables().stream()
                .filter(table -> table.getName().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
