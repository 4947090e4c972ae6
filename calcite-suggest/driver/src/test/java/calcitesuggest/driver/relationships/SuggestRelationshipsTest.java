package calcitesuggest.driver.relationships;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.driver.Playground;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SuggestRelationshipsTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private final Shop shop = new Shop(sql);

    private List<String> keys(String arguments) {
        return sql.lines("SELECT from_table || '.' || from_columns || ' > ' || to_table || '.' || to_columns"
                + " FROM SUGGEST_RELATIONSHIPS(" + arguments + ")");
    }

    @Test
    void findsTheKeysAmongCountersAndWritesJoinsThatKeepEveryRow() {
        shop.sales("");
        assertThat(keys(""))
                .containsExactlyInAnyOrder(
                        "orders.customer_id > customers.id",
                        "order_lines.order_id > orders.id",
                        "order_lines.product_id > products.id");
        for (Map<String, Object> key : sql.query("SELECT * FROM SUGGEST_RELATIONSHIPS()")) {
            assertThat(key).containsEntry("relationship", "N:1").containsEntry("declared", false);
            assertThat(sql.query((String) key.get("sql_text")))
                    .hasSameSizeAs(sql.query("SELECT * FROM " + key.get("from_table")));
        }
        assertThat(keys("top => 1")).hasSize(1);
    }

    @Test
    void countersDoNotLink() {
        shop.table("cars", "id,colour,doors", 12, id -> id + ",colour " + id + "," + (2 + shop.pick(3)));
        shop.table("wards", "id,speciality,beds", 12, id -> id + ",ward " + id + "," + shop.pick(12));
        shop.table("songs", "id,title", 40, id -> id + ",song " + id);
        assertThat(keys("")).isEmpty();
    }

    @Test
    void siblingsPointToTheirParent() {
        shop.table("person", "person_id,name", 40, id -> id + ",Person " + id);
        shop.table("passport", "person_id,issued", 40, id -> id + ",2020-01-" + (10 + shop.pick(9)));
        shop.table("licence", "person_id,category", 25, id -> id + ",B" + shop.pick(3));
        assertThat(keys(""))
                .containsExactlyInAnyOrder(
                        "passport.person_id > person.person_id", "licence.person_id > person.person_id");
    }

    @Test
    void findsSelfReferencesAndSeveralRoles() {
        shop.table(
                "employees",
                "id,name,manager_id",
                30,
                id -> id + ",Name " + id + "," + (id == 1 ? "" : shop.pick(Math.min(6, id - 1))));
        shop.table("teams", "id,city", 12, id -> id + ",City " + id);
        shop.table("games", "id,home_team_id,away_team_id", 80, id -> id + "," + shop.pick(12) + "," + shop.pick(12));
        assertThat(keys(""))
                .containsExactlyInAnyOrder(
                        "employees.manager_id > employees.id",
                        "games.home_team_id > teams.id",
                        "games.away_team_id > teams.id");
    }

    @Test
    void findsACompositeKeyAndLeavesOutWhatItImplies() {
        shop.table("course", "course_id,title", 10, id -> "C" + id + ",Title " + id);
        shop.table(
                "offering",
                "course_id,section_no,room",
                30,
                n -> "C" + (n + 2) / 3 + "," + (n % 3 + 1) + ",R" + shop.pick(4));
        shop.table(
                "takes",
                "student,course_id,section_no",
                200,
                n -> "S" + shop.pick(50) + ",C" + shop.pick(10) + "," + shop.pick(3));
        assertThat(keys(""))
                .containsExactlyInAnyOrder(
                        "offering.course_id > course.course_id",
                        "takes.course_id, section_no > offering.course_id, section_no");
    }

    @Test
    void findsKeysByTheirValuesWhereNamesSayNothing() {
        shop.table("t1", "c1,c2", 50, id -> "K" + id * 37 + ",Text " + id);
        shop.table("t2", "c1,c2,c3", 400, id -> id + ",K" + shop.pick(50) * 37 + "," + shop.pick(500) + ".5");
        assertThat(keys("")).containsExactly("t2.c2 > t1.c1");
    }

    @Test
    void countsOrphansInTablesLargerThanTheirSamples() {
        shop.table("accounts", "id,kind", 30_000, id -> id + ",k" + shop.pick(3));
        shop.table(
                "payments",
                "account_id,cents",
                30_000,
                n -> (n <= 7 ? 99_999 : shop.pick(30_000)) + "," + shop.pick(99) + ".5");
        assertThat(sql.lines("SELECT from_columns, to_table, orphan_rows, sampled FROM SUGGEST_RELATIONSHIPS()"))
                .containsExactly("account_id,accounts,7,false");
    }

    @Test
    void givesDeclaredKeysBesideFoundOnes() {
        sql.h2("""
                CREATE TABLE shelf (code INT PRIMARY KEY);
                CREATE TABLE author (author_id INT PRIMARY KEY, name VARCHAR);
                CREATE TABLE book (isbn VARCHAR, author_id INT, x INT REFERENCES shelf);
                CREATE TABLE loan (y INT REFERENCES shelf);
                INSERT INTO shelf VALUES 1, 2, 3;
                INSERT INTO author VALUES (1, 'Ann'), (2, 'Bo'), (3, 'Cy');
                INSERT INTO book VALUES ('a', 1, 1), ('b', 1, 2), ('c', 3, 2), ('d', 2, 2)""");
        assertThat(sql.lines("SELECT from_table, from_columns, to_table, declared FROM SUGGEST_RELATIONSHIPS(db)"))
                .containsExactly(
                        "db.BOOK,X,db.SHELF,true", "db.LOAN,Y,db.SHELF,true", "db.BOOK,AUTHOR_ID,db.AUTHOR,false");
    }

    @Test
    void takesASchemaByAnyName() {
        shop.sales("My Shop/");
        assertThat(keys("\"my shop\""))
                .isEqualTo(keys("'My Shop'"))
                .contains("\"My Shop\".orders.customer_id > \"My Shop\".customers.id");
        assertThat(sql.error("SELECT * FROM SUGGEST_RELATIONSHIPS(myshop)"))
                .hasMessageContaining("Did you mean My Shop?");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {"';' # '' # ''", "', ' # [ # ]", "| # '' # ''"})
    void aListOfIdsRefersToTheirTableButIsNoKeyToJoinOn(String separator, String open, String close)
            throws SQLException {
        sql.csv(
                "tags",
                "id,label"
                        + IntStream.rangeClosed(1, 12)
                                .mapToObj(i -> " / " + i + ",tag" + i)
                                .collect(Collectors.joining()));
        sql.file(
                "posts.csv",
                "title,tag_ids,place\n"
                        + IntStream.rangeClosed(1, 24)
                                .mapToObj(i -> "p" + i + ",\"" + open + (1 + i % 12)
                                        + (i % 4 == 0 ? separator + (2 + i % 12) : "") + close + "\",\"tag1, Room " + i
                                        + "\"\n")
                                .collect(Collectors.joining()));

        List<Map<String, Object>> found = sql.query("SELECT * FROM SUGGEST_RELATIONSHIPS()");
        assertThat(found).hasSize(1);
        assertThat(found.get(0))
                .containsEntry("from_columns", "tag_ids")
                .containsEntry("to_table", "tags")
                .containsEntry("relationship", "N:M")
                .containsEntry("list_separator", separator.strip())
                .containsEntry("orphan_rows", 0L);
        assertThat((String) found.get(0).get("reason")).contains("100% of posts.tag_ids is found in tags.id");
        assertThat(sql.lines("SELECT title, label FROM (" + found.get(0).get("sql_text") + ")"))
                .hasSize(30)
                .contains("p1,tag2", "p4,tag5", "p4,tag6");
        try (ResultSet keys = sql.connection().getMetaData().getImportedKeys(null, null, "posts")) {
            assertThat(keys.next()).isFalse();
        }
    }
}
