package calcitesuggest.match.likeness;

import static calcitesuggest.model.Feature.flag;
import static calcitesuggest.model.Feature.number;

import calcitesuggest.model.Feature;
import java.util.List;

/**
 * A left name's best candidate, with all that competes with it.
 *
 * @param logOdds the first model's, from the texts alone
 * @param runnerUp the same of the left name's second candidate
 * @param neighbourCosine that of the candidate with its own nearest neighbour
 */
public record Contest(NamePair pair, double logOdds, double runnerUp, double neighbourCosine, Contests all) {
    public static final List<Feature<Contest>> FEATURES = List.of(
            number("pair", "log_odds", Contest::logOdds),
            number("pair", "cosine", each -> each.pair.cosine),
            number("pair", "greater_cover", each -> Math.max(each.pair.ofLeft.share(), each.pair.ofRight.share())),
            number(
                    "pair",
                    "swapped_words",
                    each -> Math.min(each.pair.ofLeft.coreMissing, each.pair.ofRight.coreMissing)),
            number("pair", "missing_words", each -> each.pair.ofLeft.missing.size() + each.pair.ofRight.missing.size()),
            number("rivals", "lead_over_runner_up", each -> each.logOdds - each.runnerUp),
            number("rivals", "lead_over_left_rival", each -> each.logOdds - each.all.leftRival(each)),
            number("rivals", "left_rivals", each -> each.all.suitors(each) - 1),
            flag("rivals", "is_taken", each -> each.all.lists.taken.contains(each.pair.right.text)),
            number("neighbours", "lead_over_neighbour", each -> each.pair.cosine - each.neighbourCosine),
            number("neighbours", "share_by_chance", each -> each.all.shareByChance(each.logOdds)),
            number("neighbours", "false_discoveries", each -> each.all.falseDiscoveries(each.logOdds)),
            number("lists", "same_edits", each -> each.all.sameEdits(each)),
            number("lists", "mean_chance", each -> each.all.meanChance),
            number(
                    "lists",
                    "mean_chance_over_neighbours",
                    each -> each.all.meanChance - each.all.meanChanceOfNeighbours),
            number("lists", "paired_share", each -> each.all.pairedShare()),
            number("lists", "free_right_share", each -> each.all.freeRightShare()),
            number("lists", "right_covered", each -> each.all.rightCovered()));
}
