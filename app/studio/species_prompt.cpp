#include "studio/species_prompt.h"

#include "catalog/compile.h"
#include "document/qt_strings.h"
#include "edits/entity_edits.h"
#include "widgets/pixel_view.h"
#include "widgets/theme.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QVBoxLayout>

namespace fauna {

SpeciesPrompt::SpeciesPrompt(const Document& document, const Pack& lender, const std::string& proposedKit,
                             QWidget* parent)
    : QDialog(parent), m_name(new QLineEdit), m_kits(new QListWidget) {
    setWindowTitle(tr("New species"));
    resize(680, 530);
    m_name->setAccessibleName(tr("Name"));
    m_kits->setAccessibleName(tr("Body plan"));
    m_kits->setViewMode(QListView::IconMode);
    m_kits->setMovement(QListView::Static);
    m_kits->setResizeMode(QListView::Adjust);
    m_kits->setIconSize({64, 64});
    m_kits->setGridSize({104, 72 + fontMetrics().height()});
    offerKits(document.pack(), *document.catalog(), {});
    offerKits(lender, **compile(lender), tr("From the starter pack. It will be copied into this one."));
    const auto proposed = std::find(m_offered.begin(), m_offered.end(), proposedKit);
    m_kits->setCurrentRow(proposed != m_offered.end() ? static_cast<int>(proposed - m_offered.begin()) : 0);

    QLabel* refusal = plainLabel({});
    refusal->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* create = buttons->button(QDialogButtonBox::Ok);
    create->setText(tr("Create"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_kits, &QListWidget::itemDoubleClicked, create, &QPushButton::click);
    connect(m_name, &QLineEdit::textChanged, this, [this, &document, refusal, create] {
        const std::string why =
            name().empty() ? "it needs a name" : refusalOfId(document.pack(), Section::Species, toId(name()));
        refusal->setText(why.empty() ? QString() : asSentence(why));
        create->setEnabled(why.empty());
    });
    m_name->setText(toQt(asWords(freeId(document.pack(), Section::Species, "new_species"))));
    m_name->selectAll();

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(headingLabel(tr("Name")));
    layout->addWidget(m_name);
    layout->addWidget(headingLabel(tr("Body plan")));
    layout->addWidget(m_kits, 1);
    layout->addWidget(refusal);
    layout->addWidget(buttons);
}

void SpeciesPrompt::offerKits(const Pack& owner, const Catalog& pictures, const QString& tip) {
    for (const auto& [id, kit] : owner.kits) {
        if (kit->usualMode() == Movement::Still ||
            std::find(m_offered.begin(), m_offered.end(), id) != m_offered.end())
            continue;
        const EntityRef entity{Section::Kits, id};
        (new QListWidgetItem(thumbnailOf(pictures, entity), toQt(entityName(owner, entity)), m_kits))
            ->setToolTip(tip);
        m_offered.push_back(id);
    }
}

std::string SpeciesPrompt::name() const {
    return m_name->text().trimmed().toStdString();
}

std::string SpeciesPrompt::kit() const {
    return m_offered.at(m_kits->currentRow());
}

} // namespace fauna
