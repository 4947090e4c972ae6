package calcitesuggest.cli;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Loopback;
import calcitesuggest.server.Logins;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.avatica.ConnectStringParser;
import org.apache.calcite.avatica.remote.Driver;

/** The password that {@code serve} makes for itself, in a file that only its user can read. */
final class ServerPassword {
    private static final Pattern PASSWORD = Pattern.compile("[A-Za-z0-9_-]{16,}");

    private static final Pattern HOST = Pattern.compile("https?://([^/]+):[0-9]+/?");

    private ServerPassword() {}

    static Path file() {
        String state =
                System.getenv().getOrDefault("XDG_STATE_HOME", System.getProperty("user.home") + "/.local/state");
        return Path.of(state, "calcite-suggest", "server-password");
    }

    /** The one in the file, which is made if it is missing. */
    static String in(Path file) {
        try {
            if (!Files.exists(file)) {
                create(file);
            }
            String password = Files.readString(file).strip();
            if (isOpenToOthers(file) || !PASSWORD.matcher(password).matches()) {
                throw new SuggestException(
                        Code.BAD_FILE,
                        "The password in " + file
                                + " is too weak, or open to other accounts. Delete the file to get a new one.");
            }
            return password;
        } catch (IOException e) {
            throw new SuggestException(
                    Code.BAD_FILE,
                    "Cannot keep the server's password in " + file
                            + ". Name another folder in XDG_STATE_HOME, or give --passwords.",
                    e);
        }
    }

    /** A temporary file is private from the start. The link makes it appear whole, and never replaces another server's. */
    private static void create(Path file) throws IOException {
        Path draft = Files.createTempFile(
                Files.createDirectories(file.toAbsolutePath().getParent()), "password", null);
        try {
            Files.createLink(file, Files.writeString(draft, Logins.randomPassword() + "\n"));
        } catch (FileAlreadyExistsException e) {
            // A server that started at the same moment has made it.
        } finally {
            Files.delete(draft);
        }
    }

    /** Windows has no such permissions, and keeps a user's folder private. */
    static boolean isOpenToOthers(Path file) throws IOException {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix")
                && !PosixFilePermissions.toString(Files.getPosixFilePermissions(file))
                        .endsWith("------");
    }

    /**
     * The login for a URL on loopback that has none. Every account can see a command's arguments, so the password should
     * not have to stand among them.
     */
    static Properties loginFor(String url, Path file) throws SQLException {
        Properties given = ConnectStringParser.parse(url.substring(Driver.CONNECT_STRING_PREFIX.length()));
        Matcher host = HOST.matcher(given.getProperty("url", ""));
        Properties login = new Properties();
        if (host.matches()
                && Loopback.isNamedBy(host.group(1))
                && !given.containsKey("avatica_password")
                && Files.exists(file)) {
            login.putAll(
                    Map.of("authentication", "BASIC", "avatica_user", Logins.OWN_USER, "avatica_password", in(file)));
        }
        return login;
    }
}
