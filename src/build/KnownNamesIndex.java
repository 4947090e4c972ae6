import calcitesuggest.match.known.KnownNames;
import calcitesuggest.match.known.NameKey;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.Arrays;
import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/**
 * A step of the build: writes the index that {@link KnownNames} searches, from the JDK's CLDR names in all its languages and from our
 * aliases. Asking the JDK at run time would cost seconds, and the answers would vary with the Java that runs them.
 *
 * <p>Its arguments are the folder of the aliases and the file to write.
 */
public final class KnownNamesIndex {
    private static final String AMBIGUOUS = "";
    private static final List<TextStyle> MONTH_STYLES =
            List.of(TextStyle.FULL, TextStyle.FULL_STANDALONE, TextStyle.SHORT, TextStyle.SHORT_STANDALONE);

    /** By key, the code that its names stand for. */
    private final Map<Long, String> codes = new HashMap<>();

    public static void main(String[] arguments) throws IOException {
        KnownNamesIndex foreign = new KnownNamesIndex();
        Arrays.stream(Locale.getAvailableLocales())
                .filter(locale -> locale.getCountry().isEmpty() && !locale.getLanguage().isEmpty())
                .forEach(foreign::addNames);
        KnownNamesIndex english = new KnownNamesIndex();
        english.addNames(Locale.ENGLISH);
        english.addCodes();
        KnownNamesIndex aliases = new KnownNamesIndex();
        for (KnownNames list : KnownNames.values()) {
            aliases.addAliases(list, Path.of(arguments[0], list.name().toLowerCase(Locale.ROOT) + ".txt"));
        }
        // Where they disagree, the later ones count.
        Map<Long, String> all = new TreeMap<>();
        List.of(foreign, english, aliases).forEach(each -> all.putAll(each.codes));
        all.values().removeIf(AMBIGUOUS::equals);
        ByteBuffer index = ByteBuffer.allocate(all.size() * Long.BYTES);
        all.forEach((key, code) -> index.putLong(NameKey.withCode(key, code)));
        Path file = Path.of(arguments[1]);
        // An unchanged file keeps its time, so that the jar is not built again.
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), index.array())) {
            Files.write(file, index.array());
        }
    }

    private void addNames(Locale language) {
        for (String code : Locale.getISOCountries()) {
            addName(KnownNames.COUNTRY, region(code).getDisplayCountry(language), code, language);
        }
        for (Currency currency : currencies()) {
            addName(KnownNames.CURRENCY, currency.getDisplayName(language), currency.getCurrencyCode(), language);
        }
        for (Locale spoken : languages()) {
            addName(KnownNames.LANGUAGE, spoken.getDisplayLanguage(language), spoken.getLanguage(), language);
        }
        for (Month month : Month.values()) {
            for (TextStyle style : MONTH_STYLES) {
                String name = month.getDisplayName(style, language);
                // A language without names has M01 or 1.
                if (!name.matches("\\p{Alpha}{0,2}\\d*\\.?")) {
                    add(KnownNames.MONTH, name, month.name().substring(0, 3));
                }
            }
        }
    }

    /** A foreign name of three letters would pass for a code. */
    private void addName(KnownNames list, String name, String code, Locale language) {
        if (language.equals(Locale.ENGLISH) || !name.matches("\\p{IsLatin}{1,3}")) {
            add(list, name, code);
        }
    }

    private void addCodes() {
        for (String code : Locale.getISOCountries()) {
            add(KnownNames.COUNTRY, code, code);
            add(KnownNames.COUNTRY, region(code).getISO3Country(), code);
        }
        currencies().forEach(each -> add(KnownNames.CURRENCY, each.getCurrencyCode(), each.getCurrencyCode()));
        for (Locale spoken : languages()) {
            add(KnownNames.LANGUAGE, spoken.getLanguage(), spoken.getLanguage());
            add(KnownNames.LANGUAGE, spoken.getISO3Language(), spoken.getLanguage());
        }
    }

    /** A line is a code, "=" and names between semicolons. */
    private void addAliases(KnownNames list, Path file) throws IOException {
        for (String line : Files.readAllLines(file)) {
            if (!line.isBlank() && !line.startsWith("#")) {
                String[] sides = line.split("=");
                Arrays.stream(sides[1].split(";")).forEach(name -> add(list, name.strip(), sides[0].strip()));
            }
        }
    }

    private void add(KnownNames list, String name, String code) {
        List<String> words = NameKey.words(name);
        if (!String.join("", words).isEmpty()) {
            codes.merge(
                    NameKey.of(list.name(), words),
                    code.toUpperCase(Locale.ROOT),
                    (one, other) -> one.equals(other) ? one : AMBIGUOUS);
        }
    }

    private static Locale region(String code) {
        return Locale.forLanguageTag("und-" + code);
    }

    /** Those in use. A former one often has the name of its successor. */
    private static List<Currency> currencies() {
        return Arrays.stream(Locale.getISOCountries())
                .map(code -> Currency.getInstance(region(code)))
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    }

    private static List<Locale> languages() {
        return Arrays.stream(Locale.getISOLanguages()).map(Locale::forLanguageTag).distinct().toList();
    }
}
