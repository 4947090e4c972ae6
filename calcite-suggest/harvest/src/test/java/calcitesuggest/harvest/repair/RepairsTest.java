package calcitesuggest.harvest.repair;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.harvest.StandIn;
import calcitesuggest.harvest.StandIn.Reply;
import calcitesuggest.harvest.source.Program;
import calcitesuggest.harvest.source.Repository;
import com.google.common.net.InetAddresses;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepairsTest {
    private static final RepairSources NO_SUPPLIES = new RepairSources(List.of(), Optional.empty());
    private static final Predicate<InetAddress> FIRST_LOOPBACK = InetAddresses.forString("127.0.0.1")::equals;
    private static final Repository REPOSITORY = new Repository(
            "r",
            "r",
            Path.of("/r"),
            Stream.of("a/in.csv", "b/in.csv", "b/raw/in.csv", "data/My Sales.csv")
                    .map(Path::of)
                    .toList());

    @TempDir
    Path folder;

    private Repairs repairs(RepairSources supplies, String... cells) {
        List<Program.Cell> code =
                Stream.of(cells).map(text -> new Program.Cell(text, true)).toList();
        return new Repairs(new Program(REPOSITORY, Path.of("b/p.py"), code), supplies, Optional.empty(), folder);
    }

    private static RepairSources online(StandIn server, Predicate<InetAddress> allowed) {
        return new RepairSources(
                List.of(),
                Optional.of(new Internet(
                        allowed, server.url("/simple/"), server.url("/kaggle/"), Optional.of("Basic key"))));
    }

    @ParameterizedTest
    @CsvSource({
        "D:\\project\\IN.CSV, /r/b/in.csv",
        "/home/ann/raw/in.csv, /r/b/raw/in.csv",
        "../a/in.csv, /r/a/in.csv",
        "https://files.invalid/main/My%20Sales.csv?raw=true, /r/data/My Sales.csv"
    })
    void aFileIsFoundByItsName(String missing, Path found) throws IOException {
        assertThat(repairs(NO_SUPPLIES).findFile(missing, 0)).contains(found);
    }

    @Test
    void aFileFromADataFolderIsCopied(@TempDir Path data) throws IOException {
        Files.writeString(data.resolve("x.csv"), "shared");
        Repairs repairs = repairs(new RepairSources(List.of(Repository.inFolder(data)), Optional.empty()));
        assertThat(repairs.findFile("C:/x.csv", 0).orElseThrow())
                .startsWith(folder)
                .hasContent("shared");
        assertThat(repairs.findFile("C:/y.csv", 0)).isEmpty();
    }

    @Test
    void aFileComesFromAUrlInANearbyCellOnlyUnderTheFlag() throws IOException {
        try (StandIn server = new StandIn(Map.of(
                "/x.csv", Reply.of(302, Map.of("Location", "/moved"), ""),
                "/moved", Reply.ok("plain"),
                "/all.zip", Reply.zip(Map.of("../../y.csv", "zipped"))))) {
            String[] cells = {
                "See [the data](" + server.url("/x.csv") + ") and " + server.url("/all.zip") + ".", "", "", ""
            };
            assertThat(repairs(NO_SUPPLIES, cells).findFile("x.csv", 1)).isEmpty();
            Repairs repairs = repairs(online(server, FIRST_LOOPBACK), cells);
            assertThat(repairs.findFile("x.csv", 3)).isEmpty();
            assertThat(server.requests).isEmpty();

            assertThat(repairs.findFile("x.csv", 1).orElseThrow()).hasContent("plain");
            assertThat(repairs.findFile("y.csv", 1).orElseThrow())
                    .startsWith(folder)
                    .hasContent("zipped");
        }
    }

    @Test
    void anAddressThatTheCodeMakesUpIsNotAsked() throws IOException {
        try (StandIn server = new StandIn(Map.of())) {
            Repairs repairs = repairs(online(server, FIRST_LOOPBACK), "read_csv(base + secret)");
            assertThat(repairs.findFile(server.url("/secret.csv").toString(), 0))
                    .isEmpty();
            assertThat(server.requests).isEmpty();
        }
        assertThat(Packages.missingIn("No module named 'secret'", "__import__(text)"))
                .isEmpty();
        assertThat(Packages.missingIn("No module named 'a.b'", "from a.b import c"))
                .contains("a");
        assertThat(Packages.missingIn("Missing optional dependency 'xlrd'.", ""))
                .contains("xlrd");
    }

    @ParameterizedTest
    @CsvSource({
        "kaggle.com/datasets/ann/ships, datasets/download/ann/ships",
        "!kaggle datasets download -d ann/ships, datasets/download/ann/ships",
        "www.kaggle.com/c/titanic/data, competitions/data/download-all/titanic",
        "read_csv('../input/titanic/x.csv'), competitions/data/download-all/titanic"
    })
    void aFileComesFromKaggleWhichAloneGetsTheLogin(String text, String endpoint) throws IOException {
        try (StandIn server = new StandIn(Map.of(
                "/kaggle/" + endpoint,
                Reply.of(302, Map.of("Location", "/storage"), ""),
                "/storage",
                Reply.zip(Map.of("x.csv", "ships"))))) {
            assertThat(repairs(online(server, FIRST_LOOPBACK), text)
                            .findFile("x.csv", 0)
                            .orElseThrow())
                    .hasContent("ships");
            assertThat(server.requests).map(StandIn.Request::authorization).containsExactly("Basic key", null);
        }
    }

    @Test
    void kagglesTokenGoesBeforeItsOlderKey() {
        assertThat(Internet.publicOnly(Map.of("KAGGLE_API_TOKEN", "t0", "KAGGLE_USERNAME", "u", "KAGGLE_KEY", "k"))
                        .kaggleLogin())
                .contains("Bearer t0");
        assertThat(Internet.publicOnly(Map.of("KAGGLE_API_TOKEN", "", "KAGGLE_USERNAME", "u", "KAGGLE_KEY", "k"))
                        .kaggleLogin())
                .contains("Basic dTpr");
    }

    @Test
    void nothingComesFromAPrivateAddress() throws IOException {
        try (StandIn server = new StandIn(Map.of("/x.csv", Reply.ok("private")))) {
            RepairSources supplies =
                    online(server, Internet.publicOnly(Map.of()).allowed());
            Repairs repairs = repairs(supplies, server.url("/x.csv").toString());
            assertThat(repairs.findFile("x.csv", 0)).isEmpty();
            assertThat(repairs.failures()).singleElement().asString().contains("private address");
            assertThat(new Packages(supplies.internet().orElseThrow(), Path.of("python3"), folder)
                            .install("a")
                            .output())
                    .contains("private address");
            assertThat(server.requests).isEmpty();
        }
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "Others have only one loopback address.")
    void aRedirectIsCheckedToo() throws IOException {
        try (StandIn forbidden = new StandIn("127.0.0.2", address -> Reply.ok("private"));
                StandIn server = new StandIn(Map.of(
                        "/x.csv",
                        Reply.of(302, Map.of("Location", forbidden.url("/").toString()), "")))) {
            Repairs repairs =
                    repairs(online(server, FIRST_LOOPBACK), server.url("/x.csv").toString());
            assertThat(repairs.findFile("x.csv", 0)).isEmpty();
            assertThat(server.requests).hasSize(1);
            assertThat(forbidden.requests).isEmpty();
        }
    }

    /** These addresses are only parsed: nothing is looked up or connected to. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "127.9.9.9",
                "169.254.1.1",
                "172.31.255.255",
                "192.168.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "fe80::1",
                "fd00::1",
                "::ffff:10.0.0.1",
                "64:ff9b::a00:1",
                "2002:a00:1::"
            })
    void theseAddressesAreNotPublic(String address) {
        assertThat(PublicAddresses.contains(InetAddresses.forString(address))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"11.0.0.0", "100.128.0.0", "172.32.0.0", "2600::"})
    void theseAddressesArePublic(String address) {
        assertThat(PublicAddresses.contains(InetAddresses.forString(address))).isTrue();
    }
}
