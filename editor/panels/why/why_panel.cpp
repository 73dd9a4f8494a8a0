#include "panels/why/why_panel.h"

#include "core/language.h"
#include "document/names.h"
#include "document/qt_text.h"
#include "operations/relations.h"
#include "panels/properties/value_text.h"
#include "panels/why/plots.h"
#include "schema/lookup.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBrowser>

namespace populace {
namespace {

QString linkTo(const char* scheme, const QString& target, const QString& words) {
    return QString("<a href='%1:%2'>%3</a>").arg(scheme, target, words.toHtmlEscaped());
}

/// The property at a path of groups, with the labels along that path.
std::pair<const Property*, QString> rowAt(const PropertyPath& path) {
    const Schema* schema = &Agent::schema();
    const Property* row = nullptr;
    QStringList labels;
    for (const PathSegment& step : path) {
        row = findProperty(*schema, std::get<std::string>(step));
        schema = row->members;
        labels << toQString(row->label);
    }
    return {row, labels.join(" › ")};
}

QString suggestionText(const Property& row, const Value& flip) {
    if (const auto* feeling = flip.as<Record>()) {
        return WhyPanel::tr("set it to %1 toward %2")
            .arg(formatValue(row, *feeling->find(keyOf<&Feeling::value>())),
                 withNames(feeling->text(keyOf<&Feeling::toward>())));
    }
    return WhyPanel::tr("set it to %1 %2")
        .arg(formatValue(row, flip), toQString(row.unit))
        .replace(" °", "°");
}

QString lineOf(const Condition& condition) {
    QStringList links;
    if (!condition.owner.empty()) {
        const auto [row, label] = rowAt(condition.path);
        links << linkTo("show", toQString(condition.name),
                        row != nullptr ? label : WhyPanel::tr("Select it"));
        if (row != nullptr && condition.flip) {
            links << linkTo("flip", toQString(condition.name),
                            suggestionText(*row, *condition.flip));
        }
    }
    return QString("<tr><td style='color: %1; font-weight: bold; padding-right: 5px'>%2</td><td "
                   "style='padding-bottom: 5px'>%3 %4</td></tr>")
        .arg(condition.holds ? "#2fa84f" : "#e0453a", condition.holds ? "✓" : "✗",
             withNames(condition.text).toHtmlEscaped(),
             links.isEmpty() ? "" : "<br>" + links.join(" · "));
}

} // namespace

WhyPanel::WhyPanel(Workbench& bench, QWidget* parent)
    : QWidget(parent), bench_(bench), doing_(new QLabel),
      title_(new QLabel(tr("How it feels about"))), about_(new QComboBox), page_(new QTextBrowser),
      plots_(new Plots) {
    setObjectName("why");
    doing_->setObjectName("doing");
    doing_->setTextFormat(Qt::RichText);
    doing_->setWordWrap(true);
    doing_->setMargin(4);
    title_->setMargin(4);
    about_->setObjectName("about");
    about_->setAccessibleName(tr("The other inhabitant"));
    about_->setToolTip(tr(
        "The id of the other inhabitant. By default it is the avatar, or the inhabitant's focus."));
    about_->setEditable(true);
    about_->setInsertPolicy(QComboBox::NoInsert);
    page_->setObjectName("reasons");
    page_->setAccessibleName(tr("Reasons"));
    page_->setOpenLinks(false);

    auto* head = new QHBoxLayout;
    head->addWidget(title_);
    head->addWidget(about_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(4, 4, 4, 0);
    layout->addWidget(doing_);
    layout->addLayout(head);
    layout->addWidget(page_, 1);
    layout->addWidget(plots_);

    PlayController& playController = bench.playController;
    connect(&playController, &PlayController::playStateChanged, this, &WhyPanel::refresh);
    connect(&playController, &PlayController::whyAnswered, this, &WhyPanel::refresh);
    connect(&bench.document, &Document::selectionChanged, this, &WhyPanel::refresh);
    connect(page_, &QTextBrowser::anchorClicked, this, &WhyPanel::followLink);
    connect(plots_, &Plots::seekRequested, this,
            [&playController](Tick tick) { playController.session()->seek(tick); });
    connect(
        about_, &QComboBox::editTextChanged, this, [this, &playController](const QString& name) {
            if (const int listed = about_->findText(name); playController.session() != nullptr) {
                playController.session()->setWhyTarget(
                    (listed < 0 ? name.trimmed() : about_->itemData(listed).toString())
                        .toStdString());
            }
        });
}

void WhyPanel::setShown(bool shown) {
    shown_ = shown;
    refresh();
}

void WhyPanel::refresh() {
    if (!shown_) {
        return;
    }
    const PlaySession* session = bench_.playController.session();
    const Selection& selection = bench_.document.selection();
    const bool asks = bench_.playController.isRunning() && selection.isInhabitant();
    const std::string agent = idOf(bench_.document.world(), selection);
    for (QWidget* part : std::initializer_list<QWidget*>{doing_, title_, about_}) {
        part->setVisible(asks);
    }
    const QString html = asks ? pageOf(*session, agent)
                         : session != nullptr
                             ? tr("Select an inhabitant, to ask why it does or does not react.")
                             : tr("Press Play and select an inhabitant, to ask why it does or "
                                  "does not react. Scrub the timeline to ask about any moment.");
    if (asks) {
        const WhyAnswer* why = session->why();
        conditions_ = why != nullptr ? why->conditions : std::vector<Condition>();
        doing_->setText(QString("<b>%1</b><br>%2")
                            .arg(withNames(agent).toHtmlEscaped(),
                                 withNames(why != nullptr ? why->doing : "").toHtmlEscaped()));
        listTargets(*session);
        plots_->setData(bench_.playController.eventLog(), agent, session->whyTarget(),
                        session->tick(), session->length());
    }
    plots_->setVisible(asks && !plots_->isEmpty());
    if (std::exchange(html_, html) != html) {
        const int scrolled = page_->verticalScrollBar()->value();
        page_->setHtml(html);
        page_->verticalScrollBar()->setValue(scrolled);
    }
}

/// Lists the visitors, the agent's focus, and whoever is close to it.
void WhyPanel::listTargets(const PlaySession& session) {
    constexpr qsizetype maxOffered = 20;
    about_->lineEdit()->setPlaceholderText(withNames(session.whyTarget()));
    const std::vector<Figure>& figures = session.client().snapshot().frame->figures;
    const Inhabitant agent = bench_.playController.find(bench_.document.selection());
    QStringList ids{""};
    for (Inhabitant one = 0; one < figures.size() && ids.size() < maxOffered && agent != nobody;
         ++one) {
        const bool isClose = one != agent && figures[one].mode != Mode::Absent &&
                             glm::distance(figures[one].position, figures[agent].position) < 2;
        if (figures[one].mode == Mode::Visitor || one == figures[agent].focus ||
            (isClose && session.paused())) {
            ids << toQString(session.client().roster()[one].id);
        }
    }
    for (const QString& id : ids) {
        if (about_->findData(id) < 0) {
            about_->addItem(withNames(id), id);
        }
    }
}

QString WhyPanel::pageOf(const PlaySession& session, const std::string& agent) const {
    constexpr qsizetype maxChanges = 6;
    QString html =
        session.find(agent) == nobody
            ? tr("It is not in the world at this moment. Scrub the timeline to when it was.")
            : tr("It reacts to nobody just now. Choose or type a name above, to ask why not.");
    if (const WhyAnswer* why = session.why(); why != nullptr && why->explanation) {
        const QString reputation = withNames(why->reputation).toHtmlEscaped();
        html = (reputation.isEmpty() ? "" : "<p>" + reputation + "</p>") + "<table>";
        for (const Condition& condition : why->conditions) {
            html += lineOf(condition);
        }
        html += "</table><p>" +
                withNames(why->explanation->text.substr(why->doing.size()))
                    .toHtmlEscaped()
                    .remove(reputation) +
                "</p>";
    }
    QStringList changes;
    for (const LogEvent& logEvent : bench_.playController.eventLog().logEvents) {
        if (logEvent.kind == LogEvent::Kind::FeelingChanged && logEvent.subject == agent) {
            changes << linkTo("seek", QString::number(logEvent.tick),
                              tr("%L1 s").arg(secondsAt(logEvent.tick), 0, 'f', 1)) +
                           ": " + withNames(describeLogEvent(logEvent)).toHtmlEscaped();
        }
    }
    return html + "<p>" + changes.last(std::min(changes.size(), maxChanges)).join("<br>") + "</p>";
}

void WhyPanel::followLink(const QUrl& link) {
    Document& document = bench_.document;
    if (link.scheme() == "seek") {
        bench_.playController.session()->seek(link.path().toInt());
        return;
    }
    const auto found = std::ranges::find(conditions_, link.path().toStdString(), &Condition::name);
    const Condition condition = found != conditions_.end() ? *found : Condition();
    const auto owner = selectionOf(document.world(), condition.owner);
    if (!owner) {
        return;
    }
    if (link.scheme() == "show" || !condition.flip) {
        document.select(*owner);
        Q_EMIT propertyRequested(condition.path);
    } else if (const auto* feeling = condition.flip->as<Record>()) {
        document.commit(setFeelingTransaction(document.world(), condition.owner,
                                              feeling->text(keyOf<&Feeling::toward>()),
                                              *feeling->find(keyOf<&Feeling::value>())));
    } else {
        const std::string label = midSentence(rowAt(condition.path).first->label);
        document.commit(setValue(document.world(), {&*owner, 1}, condition.path, condition.flip,
                                 say("Change the {} of {}", label, "{}")));
    }
}

} // namespace populace
