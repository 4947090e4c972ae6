package calcitesuggest.driver.database;

import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps a URL's secrets out of messages. */
final class Passwords {
    /** A parameter, in braces or not; {@code //user:password@host}; Oracle's {@code user/password@host}. */
    private static final List<Pattern> PLACES = Stream.of(
                    "(?i)(?:pass|pwd|secret|token|key)\\w*=\\{(.+?)}",
                    "(?i)(?:pass|pwd|secret|token|key)\\w*=([^&;]+)",
                    "(?i)(?:pass|pwd|secret|token|key)\\w*=([^&]+)",
                    "//[^/:@]*:(.+)@",
                    ":\\w+/([^/].*)@")
            .map(Pattern::compile)
            .toList();

    private Passwords() {}

    static String hide(String message, String url) {
        String hidden = message.replace(url, "its URL");
        List<String> secrets = PLACES.stream()
                .flatMap(place -> place.matcher(url).results())
                .flatMap(found -> Stream.of(found.group(1), decoded(found.group(1))))
                .sorted(Comparator.comparingInt(String::length).reversed())
                .toList();
        for (String secret : secrets) {
            hidden = hidden.replace(secret, "***");
        }
        return hidden;
    }

    private static String decoded(String text) {
        try {
            return URLDecoder.decode(text, StandardCharsets.UTF_8);
        } catch (IllegalArgumentException e) {
            return text;
        }
    }
}
