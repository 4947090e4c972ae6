package calcitesuggest.harvest.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.harvest.StandIn;
import calcitesuggest.harvest.StandIn.Reply;
import calcitesuggest.harvest.repair.Internet;
import calcitesuggest.harvest.repair.RepairSources;
import calcitesuggest.harvest.source.Program;
import calcitesuggest.harvest.source.Repository;
import calcitesuggest.harvest.trace.HarvestFolder;
import calcitesuggest.harvest.trace.Trace;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class ReplayerTest {
    private static final RepairSources NO_SUPPLIES = new RepairSources(List.of(), Optional.empty());
    private static final Python PYTHON = Python.find(Optional.empty());
    private static final Limits LIMITS = new Limits(Duration.ofMinutes(2), Duration.ofMinutes(5), 2L << 30, 20 << 20);
    private static final String SALES = "shop,year,sold,cost\na,1,5,1\na,2,6,1\nb,1,7,2\nb,2,8,2\nc,1,9,3\nc,2,4,3\n";
    private static final String START = "import pandas as pd, numpy as np, os\nsales = pd.read_csv('sales.csv')";

    @TempDir
    Path home;

    private Path repository;

    @BeforeEach
    void writeData() throws IOException {
        repository = Files.createDirectory(home.resolve("repository"));
        Files.writeString(repository.resolve("sales.csv"), SALES);
    }

    private Trace replay(Sandbox sandbox, RepairSources supplies, String... cells) throws IOException {
        List<Program.Cell> code = Stream.concat(Stream.of(START), Stream.of(cells))
                .map(text -> new Program.Cell(text, true))
                .toList();
        try (HarvestFolder folder = HarvestFolder.open(home.resolve("corpus"))) {
            return new Replayer(sandbox, supplies, folder, Files.createTempDirectory(home, "scratch"))
                    .replay(new Program(Repository.inFolder(repository), Path.of("p.ipynb"), code));
        }
    }

    private Trace replay(String... cells) throws IOException {
        return replay(sandbox(LIMITS), NO_SUPPLIES, cells);
    }

    private static Sandbox sandbox(Limits limits) throws IOException {
        return Sandbox.bubblewrap("bwrap", PYTHON, limits);
    }

    private static List<String> answers(Trace trace) {
        return trace.steps().stream()
                .map(step ->
                        step.function() + " " + String.valueOf(step.answer()).replaceAll("\"\\w+\":|[\"{}]", ""))
                .toList();
    }

    @Test
    void everySpellingIsLoggedWithItsAnswer() throws IOException {
        Trace trace = replay("""
                shops = pd.DataFrame({'name': list('abc'), 'shop': list('abc')})
                pd.merge(sales, shops)
                sales.merge(shops, left_on='shop', right_on='name', how='outer')
                sales.join(shops.set_index('name'), on='shop', rsuffix='2')
                sales.join(shops, rsuffix='2')
                sales.groupby('shop').sold.mean()
                sales.groupby(['shop']).agg({'sold': [np.max], 'cost': 'count'})
                sales.groupby('year').agg(total=('cost', 'sum'))
                sales.groupby(lambda row: row % 2).size()
                sales.pivot(index='shop', columns='year')
                pd.pivot_table(sales, 'sold', 'shop', 'year', np.sum)
                pd.crosstab(sales.shop, sales['year'])
                sales.set_index(['shop', 'year']).sold.unstack(0)
                sales.melt(['shop', 'year'], var_name='what')
                sales.set_index(['shop', 'year']).stack()
                pd.concat([sales, sales]).dropna().fillna(0)
                pd.json_normalize([{'a': [{'b': 1}]}], 'a')
                """);
        assertThat(trace.failures()).isEmpty();
        assertThat(answers(trace))
                .containsExactly(
                        "merge [shop],[shop],inner",
                        "merge [shop],[name],full",
                        "join [shop],[name],left",
                        "join null",
                        "groupby [shop],[[sold,mean]]",
                        "groupby [shop],[[sold,max]]",
                        "groupby [year],[[cost,sum]]",
                        "groupby null",
                        "pivot [shop],[year],[sold,cost],null",
                        "pivot_table [shop],[year],[sold],sum",
                        "crosstab [shop],[year],[],count",
                        "unstack [year],[shop],[sold],null",
                        "melt [sold,cost],[shop,year],what,value",
                        "stack [sold,cost],[shop,year],,",
                        "concat null",
                        "dropna null",
                        "fillna null",
                        "json_normalize null");
        assertThat(trace.steps().get(0).arguments().path("sort").isBoolean()).isTrue();
        assertThat(trace.steps().get(17).arguments().path("record_path").asText())
                .isEqualTo("a");
        assertThat(home.resolve("corpus/notebooks")
                        .resolve(trace.steps().get(0).inputs().get(0).file()))
                .hasContent(SALES);
    }

    @Test
    void dataFlowsThroughOtherStepsAndPastFailures() throws IOException {
        Trace trace = replay(
                "%matplotlib inline\nprint 'old'\nimport no_such_plots\nsales.dropna(inplace=True)",
                "big = sales[sales.sold > 4].rename(columns={'sold': 'n'})\nbig['m'] = 1\n1 / 0",
                "%time sums = big.groupby(['shop', 'year'])['n'].sum().reset_index()",
                "for i in range(50): sums.fillna(i)");
        assertThat(trace.failures()).hasSize(2).last().asString().startsWith("cell 3: ZeroDivisionError");
        assertThat(trace.steps())
                .map(step -> step.inputs().get(0).parent() + " " + step.function() + " " + step.node())
                .containsExactly("0 dropna 1", "1 groupby 2", "2 fillna 3", "2 fillna 4", "2 fillna 5");
        assertThat(trace.steps().get(4).inputs().get(0).name()).isEqualTo("sales");
    }

    @Test
    void aCellThatHangsOrKillsPythonCostsOnlyItself() throws IOException {
        Trace trace = replay(
                sandbox(new Limits(
                        Duration.ofSeconds(2), LIMITS.programTime(), LIMITS.memoryBytes(), LIMITS.diskBytes())),
                NO_SUPPLIES,
                "os._exit(1)",
                "import signal, time\nsignal.signal(signal.SIGALRM, signal.SIG_IGN)\ntime.sleep(999)",
                "import time\nkept = sales\ntime.sleep(999)",
                "kept.dropna()");
        assertThat(trace.failures())
                .containsExactly(
                        "cell 2: the interpreter ended",
                        "cell 3: the cell ran out of time",
                        "cell 4: CellTimeout: the cell ran out of time");
        assertThat(trace.steps()).hasSize(1);
    }

    @Test
    void aProgramOfManyShortCellsRunsOutOfTimeAndKeepsWhatItDid() throws IOException {
        Trace trace = replay(
                sandbox(new Limits(LIMITS.cellTime(), Duration.ofSeconds(6), LIMITS.memoryBytes(), LIMITS.diskBytes())),
                NO_SUPPLIES,
                "import time\nsales.dropna()",
                "time.sleep(3)",
                "time.sleep(3)",
                "sales.fillna(0)");
        assertThat(trace.failures()).last().asString().endsWith("the program ran out of time");
        assertThat(trace.steps()).map(Trace.Step::function).containsExactly("dropna");
    }

    @Test
    void theSandboxKeepsAProgramToItself() throws IOException {
        Path secret = Files.writeString(home.resolve("secret.txt"), "private");
        Files.writeString(repository.resolve(".env"), "private");
        Files.createSymbolicLink(repository.resolve("link.txt"), secret);
        try (StandIn server = new StandIn(Map.of())) {
            Trace trace = replay(
                    "open('" + secret + "')",
                    "open('link.txt')",
                    "assert 'private' in open('" + repository + "/.env').read()",
                    "os.environ['TEST_SECRET']",
                    "assert b'TEST_SECRET' in open('/proc/1/environ', 'rb').read()",
                    "import urllib.request\nurllib.request.urlopen('" + server.url("/") + "')",
                    "open('" + repository + "/sales.csv', 'w')",
                    "bytearray(3 << 30)",
                    "sales[:2].to_csv('sales.csv')\nassert len(pd.read_csv('sales.csv')) == 2",
                    "open('/tmp/large', 'wb').write(bytes(30 << 20))");
            assertThat(trace.failures())
                    .map(failure -> failure.replaceFirst(":.*", ""))
                    .containsExactly(
                            "cell 2", "cell 3", "cell 4", "cell 5", "cell 6", "cell 7", "cell 8", "cell 9", "cell 11");
            assertThat(server.requests).isEmpty();
        }
        assertThat(System.getenv()).containsKey("TEST_SECRET");
        assertThat(repository.resolve("sales.csv")).hasContent(SALES);
    }

    @Test
    void withoutASandboxOnlyTrustedCodeRunsAndOnACopy() throws IOException {
        assertThatThrownBy(() -> Sandbox.bubblewrap(home.resolve("no-bwrap").toString(), PYTHON, LIMITS))
                .hasMessageContaining("--trusted");
        Trace trace = replay(Sandbox.none(PYTHON, LIMITS), NO_SUPPLIES, "sales.dropna()[:1].to_csv('sales.csv')");
        assertThat(trace.failures()).isEmpty();
        assertThat(trace.steps()).hasSize(1);
        assertThat(repository.resolve("sales.csv")).hasContent(SALES);
    }

    @Test
    void missingFilesAndPackagesAreSupplied() throws IOException {
        String wheel = "tidy_up-1-py3-none-any.whl";
        try (StandIn server = new StandIn(Map.of(
                "/costs.csv",
                Reply.ok(SALES),
                "/simple/tidy-up/",
                Reply.of(200, Map.of("Content-Type", "text/html"), "<!DOCTYPE html><a href='/" + wheel + "'>1</a>"),
                "/" + wheel,
                Reply.zip(Map.of(
                        "tidy_up.py", "KEY = 'shop'",
                        "tidy_up-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tidy_up\nVersion: 1\n",
                        "tidy_up-1.dist-info/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
                        "tidy_up-1.dist-info/RECORD", ""))))) {
            Internet internet = new Internet(
                    InetAddress::isLoopbackAddress, server.url("/simple/"), server.url("/kaggle/"), Optional.empty());
            Trace trace = replay(
                    sandbox(LIMITS),
                    new RepairSources(List.of(), Optional.of(internet)),
                    "import tidy_up\nmine = pd.read_csv(r'D:\\work\\Sales.csv')",
                    "mine.merge(pd.read_csv('" + server.url("/costs.csv") + "'), on=tidy_up.KEY)");
            assertThat(trace.failures()).isEmpty();
            assertThat(trace.repairs()).containsExactly("installed tidy_up", "found sales.csv", "downloaded costs.csv");
            assertThat(answers(trace)).containsExactly("merge [shop],[shop],inner");
        }
    }
}
