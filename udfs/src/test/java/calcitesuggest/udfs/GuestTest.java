package calcitesuggest.udfs;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.udfs.next.Hint;
import calcitesuggest.udfs.next.NextStepsRule;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.calcite.adapter.java.ReflectiveSchema;
import org.apache.calcite.jdbc.CalciteConnection;
import org.apache.calcite.util.Util;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the functions behave as a guest in someone else's JVM. This class has a JVM of its own. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class GuestTest {
    private static final List<String> CALLS = List.of(
            "SUGGEST_JOIN('shop.orders', 'shop.customers')",
            "SUGGEST_RELATIONSHIPS('shop')",
            "SUGGEST_PIVOT('shop.orders')",
            "SUGGEST_NEXT('shop.orders')",
            "TIDY('shop.orders')");
    private static final String QUERY = "SELECT * FROM shop.orders";

    private static Connection connect() throws SQLException {
        return DriverManager.getConnection("jdbc:calcite:lex=JAVA");
    }

    private static void addShop(Connection connection) throws SQLException {
        connection
                .unwrap(CalciteConnection.class)
                .getRootSchema()
                .add("shop", new ReflectiveSchema(new StockCalciteTest.Shop()));
    }

    private static List<Object> everything() throws SQLException {
        try (Connection connection = connect()) {
            addShop(connection);
            NextStepsRule.Config rule = SuggestFunctions.install(connection).withBudget(Duration.ofMinutes(5));
            List<Object> answers = new ArrayList<>(rule.hintsFor(QUERY));
            for (String call : CALLS) {
                answers.add(StockCalciteTest.column(connection, "SELECT * FROM TABLE(" + call + ")", 2));
            }
            return answers;
        }
    }

    private static List<Object> sharedState() {
        return List.of(
                new HashMap<>(System.getProperties()),
                Locale.getDefault(),
                TimeZone.getDefault(),
                DriverManager.drivers().toList(),
                List.of(System.out, System.err));
    }

    @Test
    @Order(1)
    void theyLeaveTheJvmAsItWas() throws Exception {
        try (Connection host = connect()) {
            StockCalciteTest.column(host, "VALUES 1", 1);
        }
        List<Object> before = sharedState();
        List<Thread> threads = List.copyOf(Thread.getAllStackTraces().keySet());

        assertThat(everything()).hasSizeGreaterThan(CALLS.size());

        assertThat(sharedState()).isEqualTo(before);
        assertThat(Util.getDefaultCharset().name()).isEqualTo("ISO-8859-1");
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (!threads.contains(thread)) {
                thread.join(Duration.ofSeconds(30).toMillis());
                assertThat(thread.isAlive()).as(thread.getName()).isFalse();
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "org/duckdb",
                "org/apache/poi",
                "ml/dmlc",
                "org/eclipse/jetty",
                "org/apache/calcite/avatica/server",
                "calcitesuggest/driver",
                "calcitesuggest/learn",
                "calcitesuggest/server",
                "saffron.properties"
            })
    void theyBringNoEngineServerOrSetting(String resource) {
        assertThat(ClassLoader.getSystemResource("org/apache/calcite/avatica")).isNotNull();
        assertThat(ClassLoader.getSystemResource(resource)).isNull();
    }

    @Test
    void threadsGetTheAnswersThatOneGetsAlone() throws Exception {
        Callable<List<Object>> work = GuestTest::everything;
        List<Object> alone = work.call();
        ExecutorService threads = Executors.newFixedThreadPool(6);
        try {
            for (Future<List<Object>> answer : threads.invokeAll(Collections.nCopies(6, work))) {
                assertThat(answer.get()).isEqualTo(alone);
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void installingTwiceOrBeforeTheTablesDoesNoHarm() throws SQLException {
        try (Connection connection = connect()) {
            NextStepsRule.Config rule = SuggestFunctions.install(connection).withBudget(Duration.ofMinutes(5));
            SuggestFunctions.install(connection);
            addShop(connection);

            assertThat(rule.hintsFor(QUERY))
                    .map(Hint::sql)
                    .isNotEmpty()
                    .allSatisfy(sql -> assertThat(StockCalciteTest.column(connection, sql, 1))
                            .isNotEmpty());
            assertThat(StockCalciteTest.column(connection, "SELECT * FROM TABLE(PROFILE('shop.customers'))", 1))
                    .containsExactly("customer", "name");
        }
    }
}
