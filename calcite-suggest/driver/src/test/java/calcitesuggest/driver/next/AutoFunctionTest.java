package calcitesuggest.driver.next;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Playground;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AutoFunctionTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @BeforeEach
    void tables() {
        sql.csv("sales", "shop_code,2022,2023,2024 / S1,1,2,4 / S2,8,16,32 / S3,64,128,256 / S4,0,0,512");
        sql.csv("shops", "shop_code,region / S1,North / S2,North / S3,South / S4,West");
    }

    @Test
    void composeWithEachOther() {
        assertThat(
                        sql.lines(
                                "SELECT * FROM AUTO_PIVOT(AUTO_JOIN(AUTO_UNPIVOT(sales), shops), 'region, year', 'value', header_columns => 'year')"))
                .containsExactlyInAnyOrder("North,9,18,36,", "South,64,128,256,", "West,0,0,512,");
    }

    @Test
    void composeWithPlainSql() {
        assertThat(sql.lines("WITH recent AS (SELECT * FROM AUTO_UNPIVOT(sales) WHERE \"year\" > 2022)"
                        + " SELECT region, SUM(\"value\") FROM AUTO_JOIN(recent, shops) GROUP BY region ORDER BY 1"))
                .containsExactly("North,54", "South,384", "West,512");
    }

    @Test
    void failWithTheCandidatesWhereUnsure() {
        sql.csv("cars", "id,code / 1,RED / 2,BLU");
        sql.csv("wards", "id,code / 1,ICU / 2,ER");
        SuggestException error = sql.error("SELECT * FROM AUTO_JOIN(cars, wards)");

        assertThat(error.code()).isEqualTo(Code.UNSURE);
        assertThat(error).hasMessageContaining("cars.id");
        assertThat(sql.error("SELECT * FROM AUTO_UNPIVOT(shops)").code()).isEqualTo(Code.UNSURE);
    }

    @Test
    void aPreparedCallFailsOnceItsColumnsHaveChanged() throws SQLException {
        try (PreparedStatement query =
                sql.connection().prepareStatement("SELECT * FROM UNPIVOT_COLUMNS(sales, '2023, 2024')")) {
            sql.csv("sales", "2022,shop_code,2023,2024 / 1,S1,2,4");

            assertThatThrownBy(query::executeQuery).hasStackTraceContaining("not those it had");
        }
    }
}
