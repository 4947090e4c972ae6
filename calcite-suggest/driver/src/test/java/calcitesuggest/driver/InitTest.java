package calcitesuggest.driver;

import static calcitesuggest.driver.Playground.lines;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class InitTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private Connection connect(String script) throws SQLException {
        sql.csv("t", "n / 1 / 2");
        Path init = sql.file("views.sql", script);
        return DriverManager.getConnection("jdbc:suggest:data=" + sql.folder() + ";init=" + init);
    }

    @Test
    void itsViewsAreThereFromTheStartAndReadOnly() throws SQLException {
        try (Connection connection = connect(
                "-- ours;\nCREATE VIEW big AS SELECT * FROM t WHERE n > 1;\nCREATE VIEW \"a;b\" AS SELECT n + 1 AS m FROM big")) {
            assertThat(lines(connection, "SELECT * FROM \"a;b\"")).containsExactly("3");
            assertThatThrownBy(() -> lines(connection, "DROP VIEW BIG")).hasMessageContaining("read-only");
            assertThatThrownBy(() -> lines(connection, "CREATE OR REPLACE VIEW big AS SELECT 1"))
                    .hasMessageContaining("read-only");

            connection.prepareStatement("CREATE VIEW mine AS SELECT * FROM big").execute();
            assertThat(lines(connection, "SELECT * FROM mine")).containsExactly("2");
        }
    }

    @Test
    void aBadScriptFailsTheConnectionAndSaysWhere() {
        assertThatThrownBy(() -> connect("CREATE VIEW a AS SELECT 1; CREATE VIEW b AS SELECT m FROM t"))
                .isInstanceOf(SQLException.class)
                .hasMessageMatching("Statement 2 of .*views.sql: There is no column 'm'.*");
        assertThatThrownBy(() -> connect("SELECT 1")).hasMessageContaining("may only create and drop views");
    }
}
