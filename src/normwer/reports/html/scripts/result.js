// One result on the page. It shows what its settings ask for, and passes the reader's changes on to the page.

class ResultSection {
  constructor(article, page) {
    const key = (this.key = article.id);
    const section = (name) => document.getElementById(`${key}-${name}`);
    const changed = (name, changes) => page.address.at(`${key}-${name}`).with(changes);
    this.corpus = new Corpus(JSON.parse(article.querySelector("script").textContent));
    this.list = new UtteranceList(section("utterances"), this.corpus, (changes) => {
      page.note(changed("utterances", changes));
      return page.address.of(key);
    });
    this.controls = new Controls(
      section("utterances"),
      this.corpus,
      (changes, continues) => page.go(changed("utterances", changes), continues),
      () => this.list.land(),
    );
    this.confusions = new ConfusionSwitch(section("confusions"), this.corpus.systems, (name) =>
      page.go(changed("confusions", { confusions: name })),
    );
    this.tables = [...article.querySelectorAll(".sortable")].map((node, number) => {
      const table = new SortableTable(node, number, (order) => {
        const others = page.address
          .of(key)
          .getAll("table")
          .filter((each) => !table.owns(each));
        page.go(changed("groups", { table: [...others, order] }));
      });
      return table;
    });
  }

  show(settings, range) {
    const view = readView(settings, this.corpus);
    for (const table of this.tables) table.show(settings.getAll("table"));
    this.confusions.show(settings.get("confusions"));
    this.controls.show(view);
    this.list.show(settings, view, range);
  }
}
