package calcitesuggest.driver.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException;
import calcitesuggest.grid.Cell;
import calcitesuggest.grid.Grid;
import calcitesuggest.reshape.steps.Chain;
import java.util.Arrays;

/**
 * Any first line, as the steps of RESHAPE, is refused plainly or carried out on the lines below, whose cells stand
 * between commas. A chain that was read is written so that it reads the same again.
 */
public final class StepsFuzzer {
    private StepsFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        String text = new String(input, UTF_8);
        Chain chain;
        try {
            chain = Chain.parse(text.lines().findFirst().orElse(""));
        } catch (SuggestException refused) {
            assertThat(refused.code()).isEqualTo(SuggestException.Code.BAD_ARGUMENT);
            return;
        }
        if (!chain.text().isEmpty()) {
            assertThat(Chain.parse(chain.text()).text()).isEqualTo(chain.text());
        }
        try {
            chain.apply(Grid.of(text.lines()
                    .skip(1)
                    .map(line -> Arrays.stream(line.split(",")).map(Cell::of).toList())
                    .iterator()));
        } catch (SuggestException refused) {
            assertThat(refused.code()).isNotEqualTo(SuggestException.Code.INTERNAL);
        }
    }
}
