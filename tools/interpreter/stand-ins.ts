import { FileName } from "../../firmware/kernel/files";
import { literal } from "./tape-code";

/** The stand-ins write their lines here: the console would cost a system call for each character. */
export const REPORT_FILE = "report.txt";
/** Marks an event's line: [seconds taken, value returned, start, times of calls, calls made]. */
export const EVENT_MARK = "@event ";
/** Marks the lines that give the unit, in microseconds. */
export const UNIT_MARK = "@unit ";

/** Each of Espruino's hardware functions becomes one that notes its arguments and reads the tape. */
const NATIVES = `
var $now=getTime,$answers,$calls,$times,$slots=[],$fs=require("fs");
function $print(line){$fs.appendFileSync(${literal(REPORT_FILE)},line+"\\n");}
function $take(slot){var callback=$slots[slot];$slots[slot]=0;return callback;}
function $keep(call,at,slot){var args=$calls[2*call+1];if(slot>=0)$slots[slot]=args[at];args[at]="callback";}
function $native(name){
  return function(){
    $times.push($now());$calls.push(name,arguments);
    var answer=$answers.shift();
    if(answer instanceof Error)throw answer;
    return answer;
  };
}
function $run(subject,args,answers,keep){
  $answers=answers;$calls=[];$times=[];
  var start=$now(),value=subject.apply(undefined,args),end=$now();
  $report(start,end,value,keep);
}
function $report(start,end,value,keep){
  while(keep.length)$keep(keep.shift(),keep.shift(),keep.shift());
  $print(${literal(EVENT_MARK)}+JSON.stringify([end-start,value,start,$times,$wantsCalls?$calls:[]]));
  $answers=$calls=$times=0;
  for(var from=0;$changes.length;from+=128)$changeFlash($changes.shift(),$changes.shift(),from);
}
function $install(fullName){
  var names=fullName.split("."),last=names.pop(),owner=global;
  names.forEach(function(name){owner=owner[name]=owner[name]||{};});
  owner[last]=$native(fullName);
}`;

/**
 * The process is given these in its environment, as memory that is not the interpreter's own. One
 * variable holds at most 128 KiB.
 */
export const SPARE_MEMORY = Object.fromEntries(
  [1, 2, 3].map((part) => [`SPARE${part}`, " ".repeat(100_000)]),
);

/**
 * Storage and Flash are the real ones. But Linux keeps its flash in a file, which has no address,
 * has smaller pages, and is far slower to read than a microcontroller's flash. So each file is
 * copied to the spare memory, and read through the same kind of string as on a board. Linux leaves
 * that string's pointer empty, so it is filled in here, which needs a 32-bit build. Writes to that
 * file are slow too, so they wait until the event has been timed: at most four, of 128 bytes.
 */
const FLASH = `
var $require=require,$storage=require("Storage"),$flash=require("Flash");
var $base=$flash.getFree()[0].addr,$copies={},$lastRead,$spare;
function $findSpare(){
  var stat=$fs.readFileSync("/proc/self/stat");
  return parseFloat(stat.substr(stat.lastIndexOf(")")).split(" ")[48])-4294967296;
}
function $map(name){
  var file=$storage.read(name),area=E.memoryArea(1,file.length);
  $spare=$spare+3&~3;
  poke32(E.getAddressOf(area,false),$spare);
  for(var at=0;at<file.length;at+=1024)poke8($spare+at,E.toUint8Array(file.substr(at,1024)));
  $spare+=file.length;
  $copies[name]=area;
}
function $read(name,offset,length){return length?$readBack(length):$copies[$lastRead=name]||($copies[name]=$storage.read(name));}
function $readBack(length){var last=$changes.length-2;return $changes[last+1]?new Uint8Array($written.buffer,last*64,length):$blank;}
var $blank=new Uint8Array(512).fill(255),$written=new Uint8Array(512),$addresses={},$changes=[],$changedFile;
function $addressOf(name){
  $changedFile=name;
  for(var at=$base;;at+=32+((header[0]&0xffffff)+3&~3)){
    var bytes=$flash.read(32,at),header=new Uint32Array(bytes.buffer);
    if(E.toString(bytes).substr(4,name.length+1)==name+"\\0")return at+32;
  }
}
var $modules={
  timer:{add:function(task){return timer.add(task.fn,task.time,task.interval);},remove:function(id){return timer.remove(id);}},
  Storage:{read:$read,write:$storage.write,getFree:$storage.getFree},
  Flash:{
    write:function(bytes,address){$written.set(bytes,$changes.length*64);$changes.push(address,bytes.length);},
    erasePage:function(address){$changes.push(address,0);}
  }
};
function $changeFlash(address,length,from){
  if(length)$flash.write(new Uint8Array($written.buffer,from,length),address);
  else for(var at=0;at<4096;at+=$flash.getPage(address).length)$flash.erasePage(address+at);
  $copies[$changedFile]=$storage.read($changedFile);
}
function $load(code){var exports={};eval(code);return exports;}
function $replaceFlash(){
  global.require=function(name){return $modules[name]||$load($read(name));};
  Modules.removeCached=function(){};
  E.getAddressOf=function(){return $addresses[$lastRead]||($addresses[$lastRead]=$addressOf($lastRead));};
  if($read(${literal(FileName.Journal)}))E.getAddressOf();
}`;

/** Leaves in `$unit` the seconds for one turn of the loop that the budgets are counted in. */
const CALIBRATE = "$unit=$now();for (i=0;i<n;i=i+1);$unit=($now()-$unit)/n;";

/** What a stand-in costs over a real native call, in units: the median of many short tries. */
const OVERHEAD = `
function $eightCalls(call){
  $answers=[0,0,0,0,0,0,0,0];$calls=[];$times=[];
  var start=$now();call(1,2);call(1,2);call(1,2);call(1,2);call(1,2);call(1,2);call(1,2);call(1,2);
  return $now()-start;
}
var $overhead=[];
while($overhead.length<41){
  ${CALIBRATE}
  $overhead.push(($eightCalls($native("name"))-$eightCalls(Math.pow))/8/$unit);
}
$overhead=$overhead.sort(function(a,b){return a-b;})[20];
$answers=$calls=$times=0;`;

/**
 * The program that the interpreter is started with. It plays the files `tape0.js` and on; the first
 * holds the boot, which no block may enclose. A desktop processor's speed wanders, so the unit is
 * measured again between every two of them.
 */
export const standIns = (nativeNames: string[], chunks: number, wantsCalls: boolean): string => `
var i,n=200,$unit,$wantsCalls=${wantsCalls};
${NATIVES}
${OVERHEAD}
${FLASH}
if(process.memory().blocksize<=16){$spare=$findSpare();$storage.list().forEach($map);}
$replaceFlash();
${literal(nativeNames)}.forEach($install);
$print("@ready "+JSON.stringify([process.version,$overhead,process.memory()]));
function $printUnit(){$print(${literal(UNIT_MARK)}+$unit*1e6);}
${CALIBRATE}$printUnit();
eval($fs.readFileSync("tape0.js"));
for(var $chunk=1;$chunk<=${chunks};$chunk++){
  ${CALIBRATE}$printUnit();
  if($chunk<${chunks})eval($fs.readFileSync("tape"+$chunk+".js"));
}
$print("@done");
quit();`;
