package calcitesuggest.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.udfs.registry.FunctionRegistry;
import com.google.common.collect.ObjectArrays;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BenchmarkTest {
    @Test
    void runsEveryFunctionAndEveryCaseThatNeedsNoLauncher(@TempDir Path inputs) {
        StringWriter tables = new StringWriter();
        String arguments = "small csv parquet second sql queries sources results wide many workbook growth rule"
                + " --through embedded --runs 1 --scale 0.0005 --inputs ";

        int status =
                Benchmark.run(new PrintWriter(tables), ObjectArrays.concat(arguments.split(" "), inputs.toString()));

        assertThat(status).isZero();
        assertThat(FunctionRegistry.signatures())
                .filteredOn(function -> !Set.of("SHOW_TABLES", "DESCRIBE_TABLE").contains(function.name()))
                .allSatisfy(function -> assertThat(tables.toString()).contains("| " + function.name() + "("));
    }
}
