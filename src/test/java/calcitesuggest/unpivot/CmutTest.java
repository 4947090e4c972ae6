package calcitesuggest.unpivot;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import calcitesuggest.unpivot.Cmut.Step;
import java.util.List;
import org.junit.jupiter.api.Test;

class CmutTest {
    /** Figure 12 of Auto-Suggest: Sector, Ticker, Company, 2006, 2007, 2008. The years have 0.9 with each other. */
    private static double[][] figure12() {
        double[][] compatibility = new double[6][6];
        for (int i = 0; i < 6; i++) {
            for (int j = 0; j < 6; j++) {
                compatibility[i][j] = i == j ? 0 : i >= 3 && j >= 3 ? 0.9 : 0.1;
            }
        }
        return compatibility;
    }

    @Test
    void example7ChoosesTheThreeYears() {
        List<Step> steps = Cmut.solve(figure12());

        // The paper counts 6 edges across this cut; there are 9, with the same mean.
        assertThat(steps.get(0).vertices()).containsExactly(3, 4, 5);
        assertThat(steps.get(0).objective()).isCloseTo(0.9 - 0.1 * 9 / 9, within(1e-9));
        assertThat(steps.get(1).vertices()).containsExactly(3, 4);
        assertThat(steps.get(1).objective()).isCloseTo(0.9 - (0.1 * 6 + 0.9 * 2) / 8, within(1e-9));
        assertThat(steps).extracting(step -> step.vertices().size()).containsExactly(3, 2, 4, 5);
    }

    @Test
    void needsAVertexOutsideTheSet() {
        assertThat(Cmut.solve(new double[][] {{0, 1}, {1, 0}})).isEmpty();
    }
}
