import { applyChanges, asData, type Data } from "../../shared/data.ts";
import { BUILDS } from "../../shared/protocol.ts";
import { toWire } from "../data/changes.ts";
import { boot } from "../session.ts";
import { saveDataToFile } from "../utils.ts";

/** The data behind a directory's Duplicate, Export Data and Import Data. Embedded documents keep their ids. */

interface Transferable {
  uuid: string;
  name: string;
  documentName: string;
  toObject(): Data;
}

/** What belongs to a document's place in one world. */
const withoutPlace = ({ _id, sort: _sort, folder: _folder, ownership: _ownership, ...data }: Data): Data => data;

export function cloneData(document: Transferable, changes: Data, options: { keepId: boolean; addSource: boolean }) {
  const data = applyChanges(document.toObject(), toWire(changes));
  if (!options.keepId) delete data._id;
  if (options.addSource) data._stats = { ...asData(data._stats), duplicateSource: document.uuid };
  return data;
}

export function exportToFile(document: Transferable): void {
  const { generation, manifest } = boot;
  const data = withoutPlace(document.toObject());
  const exportSource = {
    uuid: document.uuid,
    coreVersion: `${generation}.${BUILDS[generation]}`,
    systemId: manifest.id,
    systemVersion: manifest.version,
  };
  const json = JSON.stringify({ ...data, _stats: { ...asData(data._stats), exportSource } }, null, 2);
  saveDataToFile(json, "text/json", `fvtt-${document.documentName}-${document.name}.json`);
}

export function importChanges(document: Transferable, json: string): Data {
  const { _stats, ...data } = withoutPlace(asData(JSON.parse(json)));
  if (!data.name) throw new Error(`The file holds no ${document.documentName}.`);
  return data;
}
