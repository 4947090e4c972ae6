package calcitesuggest.server;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Settings;
import calcitesuggest.driver.Sources;
import calcitesuggest.driver.error.Failures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.calcite.avatica.NoSuchConnectionException;
import org.apache.calcite.avatica.remote.Service;
import org.eclipse.jetty.io.ByteArrayEndPoint;

/**
 * Any request is answered, or refused with a message that is not about a fault of ours. It meets the open connection
 * {@code c}, and {@code $ID} in it stands for a statement that is prepared there. No socket is involved.
 */
public final class AvaticaFuzzer {
    private static final Caller CALLER = new Caller("", new ByteArrayEndPoint());
    private static final Clients CLIENTS = clients();
    private static final AvaticaHandler HANDLER = new AvaticaHandler(
            new Protocol(CLIENTS), EnumSet.allOf(Serialization.class), 10_000, UnaryOperator.identity());

    private static final int INPUTS_A_CONNECTION = 500;

    private static int inputs;

    private AvaticaFuzzer() {}

    private static Clients clients() {
        try {
            Path table = Files.writeString(Files.createTempFile("fuzz", ".csv"), "n,s,d\n1,a,2024-01-31\n3,b,\n");
            table.toFile().deleteOnExit();
            return new Clients(
                    Sources.shared(new Settings(List.of("t=" + table), Map.of())),
                    new Limits(Duration.ofSeconds(20), Duration.ofHours(1), 1000, 100, 10_000));
        } catch (IOException | SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        String request = new String(input, ISO_8859_1);
        if (CLIENTS.find("c", CALLER).isEmpty()) {
            CLIENTS.open("c", CALLER, false);
        }
        byte[] body = (request.contains("$ID") ? request.replace("$ID", prepare()) : request).getBytes(ISO_8859_1);
        try {
            HANDLER.answer(body, CALLER);
            if (Serialization.of(body).decode(body) instanceof Service.OpenConnectionRequest open) {
                CLIENTS.close(open.connectionId, CALLER);
            }
        } catch (NoSuchConnectionException unknown) {
            // The handler has its own words for that.
        } catch (RuntimeException refused) {
            if (Failures.plain(refused).code() == Code.INTERNAL) {
                throw refused;
            }
        } finally {
            // Most inputs cannot be decoded, and a new connection for each would take most of the time.
            if (request.contains("$ID") || ++inputs % INPUTS_A_CONNECTION == 0) {
                CLIENTS.close("c", CALLER);
            }
        }
    }

    private static String prepare() throws IOException {
        byte[] prepare =
                Served.request("prepare", "c", Map.of("sql", "SELECT * FROM main.t WHERE n >= ? OR s = ? OR d = ?"));
        return Served.JSON
                .readTree(HANDLER.answer(prepare, CALLER))
                .at("/statement/id")
                .asText();
    }

    public static void fuzzerTearDown() {
        CLIENTS.close();
    }
}
