package calcitesuggest.train.next;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.model.Models;
import calcitesuggest.next.Operator;
import calcitesuggest.next.Reach;
import calcitesuggest.train.Corpus;
import calcitesuggest.train.next.ReachTraining.Predicted;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReachTrainingTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeTables() throws IOException {
        Files.writeString(folder.resolve("orders.csv"), "id,customer_id\n1,C2\n2,C2\n3,C1\n4,C3\n");
        Files.writeString(folder.resolve("more.csv"), "id,customer_id\n5,C1\n6,C2\n");
        Files.writeString(folder.resolve("customers.csv"), "customer_id,name\nC1,Ann\nC2,Bo\nC3,Cy\n");
    }

    private NextCase joined(String others) throws IOException {
        String line = "{'table': 'orders.csv', 'history': [], 'operator': 'join'" + others + "}";
        return NextCase.of(
                new Corpus.Case(folder, new ObjectMapper().readTree(line.replace('\'', '"'))), Models.shipped());
    }

    private NextCase beside(String table) throws IOException {
        return joined(", 'others': [{'name': '" + table + "', 'sample': '" + table + ".csv'}]");
    }

    private static List<Predicted> often(NextCase labelled) {
        double[] even = new double[Operator.ALL.size()];
        Arrays.fill(even, 1.0 / even.length);
        return Collections.nCopies(50, new Predicted(labelled, even));
    }

    @Test
    void aCaseKnowsWhatItsOtherTablesOffer() throws IOException {
        Reach joinable = beside("customers").reach().orElseThrow();
        assertThat(joinable.joinScore()).isGreaterThan(0.8);
        assertThat(joinable.canStack()).isFalse();
        assertThat(beside("more").reach()).contains(new Reach(0, true));
    }

    @Test
    void casesMoveTheWeightsFromTheRule() throws IOException {
        assertThat(ReachTraining.fit(often(beside("customers")), ReachTraining.RULE)
                        .sureJoin())
                .isGreaterThan(ReachTraining.RULE.sureJoin() + 1);
    }

    @Test
    void casesWithoutOtherTablesLeaveTheRule() throws IOException {
        assertThat(ReachTraining.fit(often(joined("")), ReachTraining.RULE)).isEqualTo(ReachTraining.RULE);
    }
}
