; Bresenham's lines between moving points, through a plotting routine.
; expect: 1BEF
%define FRAMES 3000
%include "frame.inc"
frame:  mov cx, 300
.line:  pusha
        imul ax, cx, 77
        add ax, bp
        movzx si, al            ; from (SI, DI) to (255 - SI, 199 - DI)
        and cx, 63
        mov di, cx
        mov bx, 255
        sub bx, si
        sub bx, si
        mov word [across], 1
        jns .right
        neg bx
        neg word [across]
.right: mov dx, 199
        sub dx, di
        sub dx, di
        mov cx, bx
        add cx, dx
        mov ax, bx
        sub ax, dx
.step:  call plot
        test ax, ax
        js .down
        add si, [across]
        sub ax, dx
        loop .step
        jmp .done
.down:  inc di
        add ax, bx
        loop .step
.done:  popa
        loop .line
        ret
plot:   push di
        imul di, 320
        add di, si
        add [es:di], cl
        pop di
        ret
across: dw 0
