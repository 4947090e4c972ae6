package calcitesuggest.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.collect.Streams;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.sf.jasperreports.engine.JRPrintElement;
import net.sf.jasperreports.engine.JRPrintImage;
import net.sf.jasperreports.engine.JRPrintText;
import net.sf.jasperreports.engine.JasperCompileManager;
import net.sf.jasperreports.engine.JasperFillManager;
import net.sf.jasperreports.engine.JasperPrint;
import net.sf.jasperreports.engine.JasperReport;
import org.apache.commons.lang3.reflect.FieldUtils;
import org.jfree.chart.JFreeChart;
import org.jfree.data.category.CategoryDataset;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Follows the recipes of docs/clients.md, against a server with its default login. {@code .ci/clients} installs the tools. */
@Tag("full")
class RealClientsTest {
    private static final Path DOCS = Path.of("../../docs");
    private static final Path CONDA = Path.of(
            System.getenv().getOrDefault("XDG_CACHE_HOME", System.getProperty("user.home") + "/.cache"),
            "calcite-suggest/clients");

    @RegisterExtension
    final Served served = new Served();

    @TempDir
    Path folder;

    private String url;

    @BeforeEach
    void start() throws Exception {
        served.examples();
        url = served.start(Access.loopback(0), Limits.DEFAULT)
                .jdbcUrl(Serialization.PROTOBUF)
                .replace("jdbc:avatica:", "jdbc:suggest:");
        Path jar = folder.resolve("suggest-jdbc.jar");
        if (System.getProperty("clients.jar") != null) {
            Files.copy(Path.of(System.getProperty("clients.jar")), jar);
            return;
        }
        // The driver jar is built after this module, so one that points to the same classes stands in.
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    @ParameterizedTest
    @CsvSource({"python, python", "r, Rscript"})
    void aScriptPrintsWhatThePageShows(String language, String program) throws Exception {
        MatchResult recipe = find("```" + language + "\n(.*?)```\n```text\n(.*?)```");
        Files.writeString(folder.resolve("recipe"), recipe.group(1));

        assertThat(run(
                        Map.of("JAVA_HOME", CONDA.resolve("lib/jvm").toString()),
                        CONDA.resolve("bin").resolve(program),
                        "recipe"))
                .isEqualTo(recipe.group(2))
                .contains("60 rows; " + totalInTheFile() + " since 2024-01-17");
    }

    @Test
    void libreOfficeBrowsesAndRunsASuggestionIntoASheet() throws Exception {
        String printed = run(
                Map.of(
                        "SUGGEST_QUERY",
                        find("```sql\n(.*?)```").group(1),
                        "JAVA_HOME",
                        System.getProperty("java.home")),
                Path.of("/usr/bin/python3"),
                Path.of("src/test/resources/libreoffice.py").toAbsolutePath().toString());

        assertThat(printed.lines())
                .contains(
                        "table main.orders",
                        "table suggest.tidy_staff_report",
                        "columns id:BIGINT order_date:DATE customer_id:BIGINT sku:VARCHAR channel:VARCHAR quantity:BIGINT amount:DECIMAL",
                        "rows main.orders 60",
                        "rows suggest.tidy_staff_report 16",
                        "key customer_id",
                        "sheet 60 " + totalInTheFile() + " 2024-01-17");
    }

    /** With Apache's driver too. */
    @ParameterizedTest
    @ValueSource(strings = {"jdbc:suggest:", "jdbc:avatica:"})
    void jasperReportsChartsATidyViewAndASuggestion(String prefix) throws Exception {
        try (Connection connection = DriverManager.getConnection(url.replace("jdbc:suggest:", prefix))) {
            assertThat(fill("staff", Map.of("year", 2025), connection))
                    .containsExactly("Bergen,147", "Lyon,91", "Oslo,315", "Rome,174");
            assertThat(fill("roles", Map.of("table", "orders"), connection))
                    .hasSize(7)
                    .isEqualTo(Served.lines(connection, "SELECT column_name, score FROM SUGGEST_GROUPBY(orders)"));
        }
    }

    /** The lines of a report, which its chart must show too. */
    private static List<String> fill(String name, Map<String, Object> parameters, Connection connection)
            throws Exception {
        JasperReport report = JasperCompileManager.compileReport(
                DOCS.resolve("clients/" + name + ".jrxml").toString());
        JasperPrint pages = JasperFillManager.fillReport(report, new HashMap<>(parameters), connection);
        List<JRPrintElement> elements = pages.getPages().get(0).getElements();
        List<String> texts = Streams.stream(Iterables.filter(elements, JRPrintText.class))
                .map(JRPrintText::getFullText)
                .toList();
        List<String> lines = Lists.transform(Lists.partition(texts, 2), pair -> String.join(",", pair));

        JRPrintImage image = Iterables.getOnlyElement(Iterables.filter(elements, JRPrintImage.class));
        CategoryDataset bars = ((JFreeChart) FieldUtils.readField(image.getRenderer(), "chart", true))
                .getCategoryPlot()
                .getDataset();
        assertThat(IntStream.range(0, bars.getColumnCount())
                        .mapToObj(i -> bars.getColumnKey(i) + "," + bars.getValue(0, i)))
                .containsExactlyElementsOf(lines);
        return lines;
    }

    private static String totalInTheFile() throws IOException {
        return Files.readAllLines(Served.EXAMPLES.resolve("orders.csv")).stream()
                .skip(1)
                .map(line -> new BigDecimal(line.substring(line.lastIndexOf(',') + 1)))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static MatchResult find(String pattern) throws IOException {
        return Pattern.compile(pattern, Pattern.DOTALL)
                .matcher(Files.readString(DOCS.resolve("clients.md")))
                .results()
                .findFirst()
                .orElseThrow();
    }

    private String run(Map<String, String> environment, Path program, String script) throws Exception {
        ProcessBuilder builder = new ProcessBuilder(program.toString(), script)
                .directory(folder.toFile())
                .redirectOutput(folder.resolve("out").toFile())
                .redirectError(folder.resolve("err").toFile());
        builder.environment().putAll(environment);
        builder.environment().put("SUGGEST_URL", url);
        Process process = builder.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES) && process.exitValue() == 0)
                    .as("%s%s", Files.readString(folder.resolve("out")), Files.readString(folder.resolve("err")))
                    .isTrue();
            return Files.readString(folder.resolve("out"));
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }
}
