package calcitesuggest.unpivot;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.table.Column;
import calcitesuggest.table.DataType;
import calcitesuggest.table.MemoryTable;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CompatibilityTest {
    @Test
    void scoresAboutOnePairForEachColumnOfAWideTable() {
        List<Column> columns = IntStream.range(0, 2000)
                .mapToObj(i -> new Column("c" + i, DataType.INTEGER))
                .toList();
        AtomicInteger scored = new AtomicInteger();

        Compatibility compatibility =
                new Compatibility(new TableTraits(new MemoryTable("t", columns, List.of())), pair -> {
                    scored.incrementAndGet();
                    return pair.first() >= 3 && pair.second() < 1999 ? 0.9 : 0.1;
                });

        assertThat(compatibility.cmutSets(1))
                .containsExactly(IntStream.range(3, 1999).boxed().toList());
        assertThat(scored.get()).isLessThan(2300);
    }
}
