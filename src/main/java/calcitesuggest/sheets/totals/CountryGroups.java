package calcitesuggest.sheets.totals;

import calcitesuggest.lexicon.Concept;
import calcitesuggest.sheets.Wording;
import calcitesuggest.sheets.totals.Aggregate.Evidence;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds groups of countries, such as "Euro area" or "High income", anywhere among countries. A group may also stand for
 * members that are not listed, so there must be proof that they are: the countries add up to a whole, another group
 * adds up from them, or they are most of the world or of the euro area.
 */
final class CountryGroups {
    private static final int MAX_LINES = 2000;
    private static final int MIN_COUNTRIES = 3;
    private static final int MOST_OF_THE_WORLD = 120;
    private static final int MUCH_OF_THE_WORLD = 80;
    private static final int MANY_OF_THE_EURO_AREA = 8;
    private static final int MANY_GROUPS = 20;
    private static final double MOST = 0.75;
    private static final double ALL_BUT_A_FEW = 0.95;

    /** Statistics of the world include an estimate for the countries that report none. */
    private static final double UNREPORTED = 0.03;

    private static final Set<String> CODES = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA3);

    private static final Set<String> SHORT_CODES = Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA2);

    private CountryGroups() {}

    static void find(List<Line> lines, Findings findings) {
        List<Integer> all = lines.size() > MAX_LINES
                ? List.of()
                : IntStream.range(0, lines.size()).boxed().toList();
        // Other cells may name a line's continent, or the country of a record.
        List<Integer> cells = IntStream.range(
                        0, all.isEmpty() ? 0 : lines.get(0).cells().size())
                .filter(cell -> listsCountries(lines, cell))
                .boxed()
                .toList();
        List<Integer> countries =
                all.stream().filter(index -> isCountry(lines.get(index), cells)).toList();
        if (countries.size() < MIN_COUNTRIES) {
            return;
        }
        Set<Integer> known = Set.copyOf(countries);
        boolean isWorld = countries.size() >= MOST_OF_THE_WORLD;
        List<Integer> groups = new ArrayList<>(all.stream()
                .filter(index -> !known.contains(index) && isCalledGroup(lines.get(index), cells, isWorld))
                .toList());
        if (isWorld) {
            groups.addAll(uncodedGiants(lines, known));
            groups.addAll(codedLikeGroups(lines, known, cells, groups));
        }
        List<Integer> members = findings.open().stream()
                .filter(index -> !groups.contains(index))
                .toList();
        if (members.isEmpty()) {
            return;
        }
        Sum sum = findings.sum(members);
        if (countries.size() >= MUCH_OF_THE_WORLD
                || groups.stream()
                        .anyMatch(group -> findings.has(group) || sum.shareNear(lines.get(group), UNREPORTED) >= MOST)
                || all.stream()
                        .anyMatch(
                                index -> findings.has(index) && sum.shareNear(lines.get(index), UNREPORTED) >= MOST)) {
            groups.forEach(group -> findings.add(group, Evidence.COUNTRY_GROUP, members, 0));
        } else if (countries.stream()
                        .filter(index -> cells.stream()
                                .map(lines.get(index).cells()::get)
                                .anyMatch(Concept.EURO_COUNTRY::isSpelledBy))
                        .count()
                >= MANY_OF_THE_EURO_AREA) {
            groups.stream()
                    .filter(group -> lines.get(group).cells().stream().anyMatch(Wording.EUROPEAN_GROUP::isIn))
                    .forEach(group -> findings.add(group, Evidence.COUNTRY_GROUP, members, 0));
        }
    }

    /** Whether a cell names a different country in most lines. */
    private static boolean listsCountries(List<Line> lines, int cell) {
        List<String> names = lines.stream()
                .map(line -> line.cells().get(cell))
                .filter(CountryGroups::isCountry)
                .toList();
        return 2 * names.size() >= lines.size() && Set.copyOf(names).size() >= ALL_BUT_A_FEW * names.size();
    }

    private static boolean isCountry(Line line, List<Integer> cells) {
        return cells.stream().map(line.cells()::get).anyMatch(CountryGroups::isCountry);
    }

    private static boolean isCountry(String cell) {
        return CODES.contains(cell) || SHORT_CODES.contains(cell) || Wording.isCountry(cell);
    }

    /** "Other Africa" holds what no listed country does, unless all are listed. */
    private static boolean isCalledGroup(Line line, List<Integer> cells, boolean isWorld) {
        String name = name(line, cells).orElse(line.label());
        return (Wording.COUNTRY_GROUP.isIn(name) || (isWorld && Wording.EDGE_TOTAL.isIn(name)))
                && !Wording.UNSPECIFIED.isIn(name)
                && !Wording.STATE_FORM.isIn(name)
                && !holdsCountry(name)
                && (!Wording.OTHER.isIn(name) || (isWorld && hasCode(line)));
    }

    /** The first cell that is no code, looking first where other lines name their country. */
    private static Optional<String> name(Line line, List<Integer> cells) {
        return Stream.concat(cells.stream().map(line.cells()::get), line.cells().stream())
                .filter(cell -> cell.chars().anyMatch(c -> Character.isLowerCase(c) || Character.isIdeographic(c)))
                .findFirst();
    }

    /** As "United States of America" does. Brackets and commas may add what a group leaves out. */
    private static boolean holdsCountry(String name) {
        List<String> words = Splitter.on(' ').splitToList(name);
        return IntStream.range(1, words.size())
                        .anyMatch(cut -> Stream.of(words.subList(0, cut), words.subList(cut, words.size()))
                                .map(part -> String.join(" ", part))
                                .anyMatch(Wording::isCountry))
                && !Wording.EXCLUSION.isIn(name);
    }

    private static boolean hasCode(Line line) {
        return line.cells().stream().anyMatch(CountryGroups::isCode);
    }

    /** ISO leaves the codes with X to its users, who give them to countries that it lacks. */
    private static boolean isCode(String cell) {
        return cell.length() == 3 && CharMatcher.inRange('A', 'Z').matchesAllOf(cell) && !cell.startsWith("X");
    }

    /** Where nearly all lines with a code that is no country's are groups, so are the others, whatever they are called. */
    private static List<Integer> codedLikeGroups(
            List<Line> lines, Set<Integer> countries, List<Integer> cells, List<Integer> groups) {
        List<Integer> coded = IntStream.range(0, lines.size())
                .filter(index -> !countries.contains(index)
                        && cells.stream().map(lines.get(index).cells()::get).anyMatch(CountryGroups::isCode))
                .boxed()
                .toList();
        long known = coded.stream().filter(groups::contains).count();
        return known < MANY_GROUPS || 3 * known < 2L * coded.size()
                ? List.of()
                : coded.stream()
                        .filter(index -> name(lines.get(index), cells)
                                .filter(name -> !Wording.STATE_FORM.isIn(name) && !Wording.UNSPECIFIED.isIn(name))
                                .isPresent())
                        .toList();
    }

    /** Lines whose code is no country's, and that are larger than most countries, where some line is the whole of these. */
    private static List<Integer> uncodedGiants(List<Line> lines, Set<Integer> countries) {
        double[] sizes = countries.stream()
                .mapToDouble(index -> lines.get(index).size())
                .sorted()
                .toArray();
        double world = Arrays.stream(sizes).sum();
        boolean addsUp = lines.stream().anyMatch(line -> line.size() > MOST * world);
        return IntStream.range(0, lines.size())
                .filter(index -> addsUp
                        && hasCode(lines.get(index))
                        && !countries.contains(index)
                        && lines.get(index).size() > sizes[(int) (MOST * sizes.length)])
                .boxed()
                .toList();
    }
}
