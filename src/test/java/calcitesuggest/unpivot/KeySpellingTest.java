package calcitesuggest.unpivot;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.table.Values;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class KeySpellingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2006; 2007                         | YEAR       | 2006; 2007             | year         | value
            Y_1970; y_1971                     | YEAR       | 1970; 1971             | year         | value
            Sales 2020 (USD); Sales 2021 (USD) | YEAR       | 2020; 2021             | year         | Sales (USD)
            1/22/20; 2/1/20                    | DATE_MDY   | 2020-01-22; 2020-02-01 | date         | value
            22/1/2020; 1/2/2020                | DATE_DMY   | 2020-01-22; 2020-02-01 | date         | value
            01.02.2020; 01.03.2020             | DATE_DMY   | 2020-02-01; 2020-03-01 | date         | value
            2021-02-01 00:00:00; 2021-02-02    | DATE       | 2021-02-01; 2021-02-02 | date         | value
            cases_20200131; cases_20200201     | DATE       | 2020-01-31; 2020-02-01 | date         | cases
            1/2/2020; 1/3/2020                 | DAY        | 1/2/2020; 1/3/2020     | day          | value
            1/22/20; 01/22/2020                | DAY        | 1/22/20; 01/22/2020    | day          | value
            Jan-10; Feb-10                     | MONTH      | Jan-10; Feb-10         | month        | value
            rain_jan; rain_feb                 | MONTH      | jan; feb               | month        | rain
            2019/20; 2020/21                   | YEAR_RANGE | 2019/20; 2020/21       | years        | value
            Round9; Round10                    | INTEGER    | 9; 10                  | Round_number | value
            Day 11; Day 12                     | INTEGER    | 11; 12                 | Day          | value
            Q4; Q5                             | INTEGER    | 4; 5                   | Q_number     | value
            m1; m01                            | TEXT       | m1; m01                | variable     | value
            0.1; 0.2                           | TEXT       | 0.1; 0.2               | variable     | value
            -1; -2                             | TEXT       | -1; -2                 | variable     | value
            2020; Total                        | TEXT       | 2020; Total            | variable     | value
            a_2020; b_2020                     | TEXT       | a_2020; b_2020         | variable     | value
            Product A; Product B               | TEXT       | Product A; Product B   | Product      | value
            score_java; score_perl             | TEXT       | score_java; score_perl | variable     | score
            """)
    void readsKeysAndNamesTheNewColumns(String list, KeyType type, String keys, String keyName, String valueName) {
        List<String> names = List.of(list.split("; "));

        KeySpelling spelling = KeySpelling.of(names);

        assertThat(spelling.type()).isEqualTo(type);
        assertThat(spelling.keysOf(names)).map(Values::text).containsExactly(keys.split("; "));
        assertThat(NewNames.of(names, spelling, List.of())).isEqualTo(new NewNames(keyName, valueName));
    }

    @Test
    void newNamesAvoidTheKeptColumns() {
        List<String> names = List.of("2020", "2021");

        assertThat(NewNames.of(names, KeySpelling.of(names), List.of("YEAR", "Value")))
                .isEqualTo(new NewNames("year_2", "value_2"));
    }
}
