package calcitesuggest.server;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import com.google.common.hash.HashCode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The users who may connect, with the hashes of their passwords. */
public final class Logins {
    /** The user of a server that made its own password. */
    public static final String OWN_USER = "suggest";

    private static final int RANDOM_BYTES = 16;
    private static final Pattern LINE = Pattern.compile("([^:=\\s]+)\\s*[:=]\\s*(.+)");
    private static final Pattern HASH = Pattern.compile("(?:MD:([\\w/-]+)|MD5):((?:\\p{XDigit}{2})+)");

    /** Jetty's files mark a hash so. To take one for a plain password would let in whoever has read the file. */
    private static final Pattern MEANT_AS_HASH = Pattern.compile("MD5?:|CRYPT:|OBF:");

    private final Map<String, Hash> hashes;
    private final Optional<String> ownPassword;

    private record Hash(String algorithm, HashCode value) {
        static Hash of(String algorithm, String password) {
            try {
                return new Hash(
                        algorithm,
                        HashCode.fromBytes(MessageDigest.getInstance(algorithm).digest(password.getBytes(UTF_8))));
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalArgumentException("Java knows no hash " + algorithm, e);
            }
        }
    }

    private Logins(Map<String, Hash> hashes, Optional<String> ownPassword) {
        this.hashes = hashes;
        this.ownPassword = ownPassword;
    }

    /** One that a URL can hold without quotes. */
    public static String randomPassword() {
        byte[] bytes = new byte[RANDOM_BYTES];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }

    /** Only {@value #OWN_USER}, whose password the server puts in its JDBC URL. */
    public static Logins ofOwn(String password) {
        return new Logins(Map.of(OWN_USER, Hash.of("SHA-256", password)), Optional.of(password));
    }

    /** From lines like {@code ann: secret}. The whole rest of a line is the password, or its hash. */
    public static Logins read(Path file) {
        List<String> lines;
        try {
            lines = Files.readString(file)
                    .replaceFirst("^\\uFEFF", "")
                    .lines()
                    .map(String::strip)
                    .toList();
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot read the file " + file + " as UTF-8 text.", e);
        }
        Map<String, Hash> hashes = new HashMap<>();
        for (int i = 0; i < lines.size(); i++) {
            try {
                add(lines.get(i), hashes);
            } catch (IllegalArgumentException e) {
                // The message does not repeat the line, which holds a password.
                throw new SuggestException(
                        Code.BAD_FILE, "Line " + (i + 1) + " of " + file + " cannot be used: " + e.getMessage() + ".");
            }
        }
        if (hashes.isEmpty()) {
            throw new SuggestException(Code.BAD_FILE, file + " names no user. Write lines like ann: secret.");
        }
        return new Logins(hashes, Optional.empty());
    }

    private static void add(String line, Map<String, Hash> hashes) {
        if (line.isEmpty() || line.startsWith("#") || line.startsWith("!")) {
            return;
        }
        Matcher parts = LINE.matcher(line);
        checkArgument(parts.matches(), "write a user and a password, as in ann: secret");
        checkArgument(hashes.put(parts.group(1), hash(parts.group(2))) == null, "its user has an earlier line");
    }

    private static Hash hash(String written) {
        if (!MEANT_AS_HASH.matcher(written).lookingAt()) {
            return Hash.of("SHA-256", written);
        }
        Matcher hash = HASH.matcher(written);
        checkArgument(
                hash.matches(), "write a hash as MD:SHA-256: and its hexadecimal digits, with nothing after them");
        String algorithm = Objects.requireNonNullElse(hash.group(1), "MD5");
        HashCode value = HashCode.fromBytes(HexFormat.of().parseHex(hash.group(2)));
        checkArgument(value.bits() == Hash.of(algorithm, "").value().bits(), "its hash has the wrong length");
        return new Hash(algorithm, value);
    }

    Set<String> users() {
        return hashes.keySet();
    }

    /** {@link HashCode#equals} takes the same time wherever two hashes differ. */
    boolean admits(String user, String password) {
        Hash kept = hashes.get(user);
        return kept != null && kept.equals(Hash.of(kept.algorithm(), password));
    }

    /** What Avatica's driver needs at the end of its URL. A user from a file adds a name and password. */
    String urlEnding() {
        return ";authentication=BASIC"
                + ownPassword
                        .map(password -> ";avatica_user=" + OWN_USER + ";avatica_password=" + password)
                        .orElse("");
    }
}
