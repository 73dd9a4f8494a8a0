#include "feed_forward_net.h"
#include "heeling.h"
#include "search.h"
#include "storage/world_text.h"
#include "support/files.h"
#include "support/property.h"
#include "support/runner.h"
#include "world/operations.h"

#include <QTest>

namespace learning_test {

using namespace populace;
using namespace populace::minds;

namespace {

constexpr float never = 1e9F;

/// Relaxes every action in every situation until nothing gets cheaper.
float cheapestByBruteForce(const Problem& problem, Bits start, Bits situations) {
    std::vector<float> costs(situations, never);
    costs[start] = 0;
    for (bool cheaper = true; std::exchange(cheaper, false);) {
        for (Bits facts = 0; facts < situations; ++facts) {
            for (std::size_t i = 0; i < problem.operators.size(); ++i) {
                const auto& [needs, makes] = problem.operators[i];
                float& next = costs[(facts | makes.yes) & ~makes.no];
                if ((facts & needs.yes) == needs.yes && (facts & needs.no) == 0 &&
                    costs[facts] + problem.costs[i] < next) {
                    next = costs[facts] + problem.costs[i];
                    cheaper = true;
                }
            }
        }
    }
    float least = never;
    for (Bits facts = 0; facts < situations; ++facts) {
        if ((facts & problem.goal.yes) == problem.goal.yes && (facts & problem.goal.no) == 0) {
            least = std::min(least, costs[facts]);
        }
    }
    return least;
}

Literals someOf(std::size_t facts, float share, Random random) {
    Literals some;
    for (std::size_t fact = 0; fact < facts; ++fact) {
        if (random[fact].unit() < share) {
            (random[fact][0].unit() < 0.65F ? some.yes : some.no) |= bit(fact);
        }
    }
    return some;
}

Record designOf(const Project& project) {
    Record runs = std::get<Record>(*project.world.find(Kind::Mind, "heel")->find("runs"));
    runs.erase(kindKey);
    return runs;
}

Result<Record> train(const Record& design, std::vector<Epoch>& epochs) {
    return test::plugins().findMind("network")->train(design, [&](const Epoch& epoch) {
        epochs.push_back(epoch);
        return true;
    });
}

} // namespace

class LearningTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void plansAreAsCheapAsBruteForceFinds() {
        int longPlans = 0;
        int impossible = 0;
        QVERIFY(test::holds(
            [&] {
                const Random random(*rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>()));
                const std::size_t facts = 3 + random["facts"].bits() % 5;
                std::vector<Operator> operators;
                std::vector<float> costs;
                for (std::uint64_t i = 0; i < 4 + random["actions"].bits() % 12; ++i) {
                    operators.push_back(
                        {someOf(facts, 0.25F, random[i][0]), someOf(facts, 0.3F, random[i][1])});
                    costs.push_back(static_cast<float>(1 + random[i][2].bits() % 9));
                }
                const Problem problem{operators, costs, someOf(facts, 0.6F, random["goal"])};
                Bits now = someOf(facts, 0.3F, random["start"]).yes;
                const float best = cheapestByBruteForce(problem, now, bit(facts));

                std::vector<SearchNode> nodes(bit(facts));
                std::uint32_t used = 0;
                AStarSearch(nodes, used).begin(problem, now);
                SearchStatus verdict = SearchStatus::Searching;
                while (verdict == SearchStatus::Searching) {
                    verdict = AStarSearch(nodes, used).advance(problem, 2);
                }
                RC_ASSERT(verdict ==
                          (best < never ? SearchStatus::Found : SearchStatus::Impossible));
                float paid = 0;
                int length = 0;
                for (auto node = nodes[0].next; node != 0; node = nodes[node].next, ++length) {
                    RC_ASSERT(operators[nodes[node].action].needs.holdIn(now));
                    now = operators[nodes[node].action].makes.appliedTo(now);
                    paid += costs[nodes[node].action];
                }
                RC_ASSERT(best == never || (paid == best && problem.goal.holdIn(now)));
                longPlans += length >= 3 ? 1 : 0;
                impossible += best == never ? 1 : 0;
            },
            2000));
        QVERIFY(longPlans > 100 && impossible > 100);
    }

    void backPropagationAgreesWithFiniteDifferences() {
        for (const FeedForwardNet& net :
             {FeedForwardNet({3, 2}), FeedForwardNet({4, 5, 2}), FeedForwardNet({2, 6, 3, 4, 2})}) {
            const auto drawn = [&](std::size_t count, const char* purpose) {
                std::vector<double> numbers(count);
                for (std::size_t i = 0; i < count; ++i) {
                    numbers[i] = Random(count)[purpose][i].between(-1.5F, 1.5F);
                }
                return numbers;
            };
            std::vector<double> weights = drawn(net.weightCount(), "weights");
            const std::vector<double> example = drawn(net.sizes().front() + 2, "example");
            std::vector<double> gradient(weights.size());
            QCOMPARE(net.backward(weights, example, gradient), net.loss(weights, example));
            for (std::size_t i = 0; i < weights.size(); ++i) {
                constexpr double step = 1e-5;
                weights[i] += step;
                const double above = net.loss(weights, example);
                weights[i] -= 2 * step;
                const double slope = (above - net.loss(weights, example)) / (2 * step);
                weights[i] += step;
                QVERIFY(slope != 0 && std::abs(gradient[i] - slope) < 1e-7);
            }
        }
    }

    void aDogThatWasShownHeelsOnWalksThatItNeverSaw() {
        Project project = test::projectOf(test::kennel);
        Record design = designOf(project);
        std::vector<Epoch> epochs;
        QVERIFY(toText(train(design, epochs).diagnostics()).find("at least 30 examples") !=
                std::string::npos);
        List examples;
        for (std::uint64_t walk = 0; walk < 12; ++walk) {
            for (const float number : test::showHowToHeel(project, Random(walk))) {
                examples.emplace_back(double{number});
            }
        }
        design.set("lessons", List{Record{{{"examples", examples}}}});
        const Result<Record> learnt = train(design, epochs);
        VERIFY_OK(learnt);
        QCOMPARE_LT(epochs.back().heldOutLoss, epochs.front().heldOutLoss / 3);

        const Catalogue& catalogue = test::plugins().catalogue();
        VERIFY_OK(apply(project.world,
                        setValue(project.world, *project.world.handleOf("heel"),
                                 {"runs", "weights"}, *learnt->find("weights"), catalogue),
                        catalogue));
        test::Scene scene(project);
        scene.enter("v", {2, 2}, 0);
        float strayed = 0;
        test::stroll(scene, Random(99), 24,
                     [&] { strayed += glm::distance(scene.placeOf("dog"), test::heelOf(scene)); });
        const float mean = strayed / static_cast<float>(scene.state().tick);
        qInfo("held-out loss from %.4f to %.4f; %.2f m from heel on average",
              epochs.front().heldOutLoss, epochs.back().heldOutLoss, mean);
        QVERIFY(mean < 0.7F);
    }

    void theSamplesWeightsComeFromItsLessons() {
        const Record design =
            designOf(*parseWorld(test::contents(test::sourceFile("projects/minds/world.yaml")),
                                 test::plugins().catalogue()));
        std::vector<Epoch> epochs;
        const Result<Record> learnt = train(design, epochs);
        VERIFY_OK(learnt);
        QVERIFY(*learnt->find("weights") == *design.find("weights"));
    }
};

POPULACE_TEST(LearningTest)

} // namespace learning_test

#include "learning_test.moc"
