package calcitesuggest.benchmark;

import com.google.common.base.Preconditions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Matches two lists of people's names, of which no two are spelled alike, against RapidFuzz's search of all pairs. */
record NameMatching(Bench bench) {
    private static final int NAMES = 100_000;
    private static final int SMALLEST = 50;
    private static final int GIVEN_NAMES = 3000;
    private static final int FAMILY_NAMES = 40_000;
    private static final double STRANGERS = 0.2;
    private static final List<String> STARTS =
            List.of("b br ch d f g gr h j k l m n p r s sh st t v w z".split(" ", -1));
    private static final List<String> ENDS =
            List.of("a e i o u an en er ar in on el is or ey ald ing ett".split(" ", -1));

    /** It fails, by a division by zero, unless half of the names get a partner. */
    private static final String JOIN =
            "SELECT 1 / COUNT(*), MAX(CHAR_LENGTH(sql_text)) FROM SUGGEST_JOIN(guests, members, top => 1) WHERE left_match > 0.5";

    void run() {
        int tenth = Math.max(SMALLEST, bench.scaled(NAMES / 10));
        Path less = lists(tenth);
        Path more = lists(10 * tenth);
        bench.table("Matching " + 10 * tenth + " names to as many", "SUGGEST_JOIN, against", "RapidFuzz, on one core");
        for (String scorer : List.of("WRatio", "token_sort_ratio", "ratio")) {
            double allPairs = Figures.median(bench.runs(), () -> rapidFuzz(more, scorer));
            bench.row(
                    "all pairs by " + scorer,
                    route -> Figures.against(bench.first(route, more, JOIN), allPairs) + route.remark(),
                    Figures.time(allPairs));
        }
        bench.row(
                "a tenth of the names",
                route -> Figures.against(bench.first(route, more, JOIN), bench.first(route, less, JOIN)),
                "");
    }

    /** Four in five guests are members, with a slip, a middle initial or a title in their names. */
    Path lists(int size) {
        Random random = new Random(size);
        List<String> given =
                Stream.generate(() -> word(random)).limit(GIVEN_NAMES).toList();
        List<String> family =
                Stream.generate(() -> word(random)).limit(FAMILY_NAMES).toList();
        Set<String> people = new LinkedHashSet<>();
        while (people.size() < 2 * size) {
            people.add(often(given, random) + " " + often(family, random));
        }
        List<String> all = List.copyOf(people);
        List<String> guests = new ArrayList<>(List.of("guest"));
        for (int i = 0; i < size; i++) {
            guests.add(vary(all.get(random.nextDouble() < STRANGERS ? size + i : i), random));
        }
        try {
            Path folder = Files.createDirectories(bench.inputs().root().resolve("names-" + size));
            Files.write(folder.resolve("guests.csv"), guests);
            Files.write(
                    folder.resolve("members.csv"),
                    Stream.concat(Stream.of("member"), all.stream().limit(size)).toList());
            return folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String word(Random random) {
        return StringUtils.capitalize(Stream.generate(() -> often(STARTS, random) + often(ENDS, random))
                .limit(2L + random.nextInt(2))
                .collect(Collectors.joining()));
    }

    /** The first of the list come far more often than the last, as with real names. */
    private static String often(List<String> words, Random random) {
        double place = random.nextDouble();
        return words.get((int) (place * place * words.size()));
    }

    private static String vary(String name, Random random) {
        int at = 1 + random.nextInt(name.length() - 1);
        return switch (random.nextInt(4)) {
            case 0 -> name.replace(" ", " " + (char) ('A' + random.nextInt(8)) + ". ");
            case 1 -> "Dr. " + name;
            case 2 -> name.substring(0, at) + name.substring(at + 1);
            default -> name.substring(0, at) + "y" + name.substring(at);
        };
    }

    /** In seconds, scaled from a part of the guests. */
    private static double rapidFuzz(Path folder, String scorer) {
        try {
            Process search = new ProcessBuilder("benchmark/all-pairs", folder.toString(), scorer)
                    .redirectError(Redirect.INHERIT)
                    .start();
            String seconds = new String(search.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            Preconditions.checkState(search.waitFor() == 0, "RapidFuzz failed");
            return Double.parseDouble(seconds);
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }
}
