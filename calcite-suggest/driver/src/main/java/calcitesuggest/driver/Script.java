package calcitesuggest.driver;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * SQL text split at its semicolons, other than those in strings, quoted names and comments. A command, which
 * starts with a backslash, ends with its line.
 *
 * @param statements those with more than comments in them, the last perhaps without its semicolon
 * @param ended whether nothing is left unfinished
 */
public record Script(List<String> statements, boolean ended) {
    private static final Pattern TOKEN = Pattern.compile(
            "(?<idle>\\s++|--[^\\n]*+|/\\*.*?\\*/)|'[^']*+'?|\"[^\"]*+\"?|/\\*.*|[^-/;'\"\\s]++|.", Pattern.DOTALL);

    /** A file's text, without any byte-order mark. */
    public static String read(Path file) {
        try {
            return Files.readString(file).replaceFirst("^\\uFEFF", "");
        } catch (IOException e) {
            throw new SuggestException(Code.BAD_FILE, "Cannot read " + file + " as a UTF-8 script: " + e, e);
        }
    }

    public static Script of(String text) {
        List<String> statements = new ArrayList<>();
        int start = -1;
        Matcher token = TOKEN.matcher(text);
        for (int at = 0; token.find(at); at = Math.max(at, token.end())) {
            if (start < 0 && text.charAt(at) == '\\') {
                String command = text.substring(at).lines().findFirst().orElseThrow();
                statements.add(command.strip());
                at += command.length();
            } else if (text.charAt(at) == ';') {
                if (start >= 0) {
                    statements.add(text.substring(start, at).strip());
                }
                start = -1;
            } else if (start < 0 && token.start("idle") < 0) {
                start = token.start();
            }
        }
        if (start >= 0) {
            statements.add(text.substring(start).strip());
        }
        return new Script(statements, start < 0);
    }
}
