package calcitesuggest.unpivot;

import calcitesuggest.table.ColumnProfile;
import calcitesuggest.table.DataType;
import calcitesuggest.table.Values;
import com.google.common.base.CharMatcher;
import com.google.common.primitives.Doubles;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One column as the models see it: its name, and its values in a few rows. */
public final class ColumnTraits {
    /** What most of a column's cells hold, whatever its type: a few placeholders do not make numbers text. */
    enum Content {
        EMPTY,
        NUMBER,
        TRUTH,
        MOMENT,
        TEXT
    }

    private static final CharMatcher NUMBER_DECORATION = CharMatcher.anyOf(",$€£% ");
    private static final double MOSTLY_NUMBERS = 0.4;

    final ColumnProfile profile;
    final NameTraits name;
    final Content content;

    /** One entry a row; NaN where the cell is no number. */
    final double[] numbers;

    /** One entry a row. */
    final int[] hashes;

    /** The decimal logarithm of the median size of the numbers other than zero, or NaN. */
    final double magnitude;

    /** The mean length of the values where they are text, or NaN. */
    final double textLength;

    /** The {@linkplain NameTraits#styleOf style} of the first value. */
    final String valueStyle;

    ColumnTraits(ColumnProfile profile, List<@Nullable Object> cells) {
        this.profile = profile;
        name = NameTraits.of(profile.name());
        numbers = cells.stream().mapToDouble(ColumnTraits::number).toArray();
        hashes = cells.stream().mapToInt(Objects::hashCode).toArray();
        double[] sizes = Arrays.stream(numbers)
                .filter(Double::isFinite)
                .map(Math::abs)
                .sorted()
                .toArray();
        content = contentOf(profile, sizes.length);
        double[] positive = Arrays.stream(sizes).filter(size -> size > 0).toArray();
        magnitude = content == Content.NUMBER && positive.length > 0
                ? StrictMath.log10(positive[positive.length / 2])
                : Double.NaN;
        textLength = content == Content.TEXT
                ? profile.values().stream()
                        .mapToInt(value -> Values.text(value).length())
                        .average()
                        .orElseThrow()
                : Double.NaN;
        valueStyle = profile.values().stream()
                .findFirst()
                .map(value -> NameTraits.styleOf(Values.text(value)))
                .orElse("");
    }

    private static double number(@Nullable Object cell) {
        Object number = cell instanceof String text ? Doubles.tryParse(NUMBER_DECORATION.removeFrom(text)) : cell;
        return number instanceof Number found && Double.isFinite(found.doubleValue())
                ? found.doubleValue()
                : Double.NaN;
    }

    private static Content contentOf(ColumnProfile profile, int numberCount) {
        if (profile.values().isEmpty()) {
            return Content.EMPTY;
        }
        if (numberCount >= MOSTLY_NUMBERS * profile.values().size()) {
            return Content.NUMBER;
        }
        if (profile.type() == DataType.BOOLEAN) {
            return Content.TRUTH;
        }
        return profile.type().hasDate() || profile.type() == DataType.TIME ? Content.MOMENT : Content.TEXT;
    }

    public int index() {
        return profile.index();
    }

    boolean isNumber() {
        return content == Content.NUMBER;
    }

    boolean holdsYears() {
        return profile.wholeShare() == 1
                && profile.spread().min() >= 1700
                && profile.spread().max() <= 2100;
    }

    /** Whether it looks like a quantity rather than a key, a year or a category. */
    boolean isQuantity() {
        return isNumber() && !holdsYears() && name.dimensional() < 0.5;
    }
}
