package calcitesuggest.driver.relationships;

import static org.assertj.core.api.Assertions.assertThat;

import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.driver.Playground;
import com.google.common.collect.Collections2;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AutoJoinTest {
    @RegisterExtension
    final Playground sql = new Playground();

    private final Shop shop = new Shop(sql);

    @BeforeEach
    void tables() {
        shop.sales("");
    }

    @Test
    void goesThroughBridgesAndGivesWhatAWrittenJoinGives() {
        String totals = "SELECT name, SUM(quantity * price) FROM %s GROUP BY name ORDER BY name";
        assertThat(sql.lines(totals.formatted("AUTO_JOIN(customers, products)")))
                .hasSize(30)
                .isEqualTo(
                        sql.lines(
                                totals.formatted(
                                        "customers c LEFT JOIN orders o ON o.customer_id = c.id"
                                                + " LEFT JOIN order_lines l ON l.order_id = o.id LEFT JOIN products p ON p.id = l.product_id")));
    }

    @Test
    void givesEachEqualKeyOnce() {
        assertThat(sql.first("SELECT * FROM AUTO_JOIN(order_lines, orders, customers, products)")
                        .keySet())
                .containsExactlyInAnyOrder(
                        "order_id", "product_id", "quantity", "customer_id", "freight", "name", "title", "price");
    }

    @Test
    void keepsTheFinestTablesTotalInAnyOrderDespiteOrphans() {
        shop.table("orders", "id,customer_id,freight", 100, id -> id + "," + (id <= 2 ? "" : shop.pick(27)) + ",1.5");
        List<String> total = sql.lines("SELECT SUM(quantity) FROM order_lines");
        for (List<String> tables : Collections2.permutations(List.of("customers", "orders", "order_lines"))) {
            assertThat(sql.lines("SELECT SUM(quantity) FROM AUTO_JOIN(" + String.join(", ", tables) + ")"))
                    .as("%s", tables)
                    .isEqualTo(total);
        }
    }

    @Test
    void refusesTwoOneToManyJoinsThatWouldMultiply() {
        shop.table("payments", "id,customer_id,paid", 90, id -> id + "," + shop.pick(27) + "," + shop.pick(70) + ".5");
        for (String tables : List.of("customers, orders, payments", "orders, payments")) {
            SuggestException error = sql.error("SELECT * FROM AUTO_JOIN(" + tables + ")");
            assertThat(error.code()).isEqualTo(Code.UNSURE);
            assertThat(error).hasMessageContaining("would multiply").hasMessageContaining("payments (customer_id)");
        }
        assertThat(sql.lines("WITH paid AS (SELECT customer_id, SUM(paid) AS paid FROM payments GROUP BY customer_id)"
                        + " SELECT SUM(freight) FROM AUTO_JOIN(orders, customers, paid)"))
                .isEqualTo(sql.lines("SELECT SUM(freight) FROM orders"));
    }

    @Test
    void refusesToChooseBetweenBridgesUntilOneIsNamed() {
        shop.table("wishes", "customer_id,product_id", 70, n -> shop.pick(30) + "," + shop.pick(20));
        shop.table("reviews", "customer_id,product_id,stars", 60, n -> shop.pick(30) + "," + shop.pick(20) + ",4.5");
        assertThat(sql.error("SELECT * FROM AUTO_JOIN(customers, products)"))
                .hasMessageContainingAll("two ways", "wishes", "reviews");
        assertThat(sql.lines("SELECT COUNT(stars) FROM AUTO_JOIN(customers, products, reviews)"))
                .containsExactly("60");
    }

    @Test
    void refusesToChooseBetweenRoles() {
        shop.table(
                "gifts",
                "id,from_customer_id,to_customer_id,product_id",
                90,
                id -> id + "," + shop.pick(30) + "," + shop.pick(30) + "," + shop.pick(20));
        for (String tables : List.of("gifts, customers, products", "gifts, customers")) {
            assertThat(sql.error("SELECT * FROM AUTO_JOIN(" + tables + ")"))
                    .hasMessageContainingAll("from_customer_id", "to_customer_id");
        }
    }

    @Test
    void takesEitherOfTwoWaysThatPairTheSameRows() {
        shop.table("orders", "id,customer_id", 100, id -> id + "," + (id * 11 % 27 + 1));
        shop.table(
                "refunds",
                "order_id,customer_id,refund",
                150,
                n -> (n % 90 + 1) + "," + ((n % 90 + 1) * 11 % 27 + 1) + ",2.5");
        assertThat(sql.lines("SELECT SUM(refund) FROM AUTO_JOIN(refunds, orders, customers)"))
                .containsExactly("375.0");
    }

    @Test
    void aBrokenFileIsNoBridge() {
        sql.file("broken.json", "{\"a\": ");
        assertThat(sql.lines("SELECT COUNT(*) FROM AUTO_JOIN(products, customers)"))
                .containsExactly("300");
    }
}
