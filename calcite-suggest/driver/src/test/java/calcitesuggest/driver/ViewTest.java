package calcitesuggest.driver;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException.Code;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ViewTest {
    @RegisterExtension
    final Playground sql = new Playground();

    @BeforeEach
    void view() {
        sql.csv("orders", "id,amount / 1,50 / 2,30 / 3,20");
        sql.query("-- the odd ones\nCREATE VIEW \"Odd ones\" AS SELECT * FROM orders WHERE id % 2 != 0;");
    }

    @Test
    void servesAsATable() {
        sql.query("create view counts as select column_name, row_count from profile(\"odd ones\")");

        assertThat(sql.lines("SELECT SUM(amount) FROM \"odd ones\"")).containsExactly("70");
        assertThat(sql.lines("SELECT * FROM counts")).containsExactly("id,2", "amount,2");
        assertThat(sql.lines("SHOW TABLES")).contains("counts,", "\"Odd ones\",");
    }

    @Test
    void mayBeOrderedByAColumnThatItLeavesOut() {
        sql.query("CREATE VIEW least AS SELECT id FROM orders ORDER BY amount LIMIT 1");

        assertThat(sql.lines("SELECT * FROM least")).containsExactly("3");
    }

    @Test
    void followsItsFileWhenATypeChanges() {
        sql.csv("orders", "id,amount / 1,50.25 / 3,20.50");

        assertThat(sql.lines("SELECT SUM(amount) FROM \"odd ones\"")).containsExactly("70.75");
    }

    @Test
    void standsOnALongChainOfViews() {
        sql.query("CREATE VIEW v0 AS SELECT amount FROM orders");
        for (int i = 1; i <= 20; i++) {
            sql.query("CREATE VIEW v" + i + " AS SELECT amount + 1 AS amount FROM v" + (i - 1));
        }

        assertThat(sql.lines("SELECT MAX(amount) FROM v20")).containsExactly("70");
    }

    @Test
    void isReplacedOnlyByAValidQueryThatDoesNotReadIt() {
        sql.query("CREATE VIEW later AS SELECT * FROM \"odd ones\"");

        assertThat(sql.error("CREATE VIEW later AS VALUES 1")).hasMessageContaining("is taken");
        assertThat(sql.error("CREATE OR REPLACE VIEW orders AS VALUES 1")).hasMessageContaining("is taken");
        assertThat(sql.error("CREATE OR REPLACE VIEW later AS SELECT amont FROM orders"))
                .hasMessageContaining("Did you mean amount?");
        assertThat(sql.error("CREATE OR REPLACE VIEW \"odd ones\" AS SELECT * FROM later")
                        .code())
                .isEqualTo(Code.UNKNOWN_TABLE);
        assertThat(sql.lines("SELECT COUNT(*) FROM later")).containsExactly("2");

        sql.query("CREATE OR REPLACE VIEW \"odd ones\" AS SELECT * FROM orders");
        assertThat(sql.lines("SELECT COUNT(*) FROM later")).containsExactly("3");
    }

    @Test
    void isDropped() {
        sql.query("DROP VIEW \"ODD ONES\"");
        sql.query("DROP VIEW IF EXISTS \"ODD ONES\" -- gone already");

        assertThat(sql.error("SELECT * FROM \"odd ones\"").code()).isEqualTo(Code.UNKNOWN_TABLE);
        assertThat(sql.error("DROP VIEW orders")).hasMessage("There is no view orders.");
    }
}
